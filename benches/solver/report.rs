//! Markdown output.

/// The words that a row's name must have for it to be run.
pub struct Filter(pub Vec<String>);

impl Filter {
    pub fn allows(&self, name: &str) -> bool {
        let name = name.replace('×', "x");
        self.0.iter().all(|word| name.contains(word))
    }
}

pub fn heading(title: &str, columns: &[&str]) {
    println!("\n### {title}\n\n| {} |", columns.join(" | "));
    println!("|---|{}", "--:|".repeat(columns.len() - 1));
}

pub fn row(name: &str, cells: &[String]) {
    println!("| {name} | {} |", cells.join(" | "));
}

pub fn time(seconds: f64) -> String {
    if seconds.is_infinite() {
        return "not run".to_owned();
    }
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (scale, unit) = units.into_iter().find(|&(at, _)| seconds >= at).unwrap_or((1e-9, "ns"));
    format!("{} {unit}", rounded(seconds / scale))
}

pub fn times(ratio: f64) -> String {
    if ratio >= 1e4 {
        format!("over 10^{}×", ratio.log10().floor())
    } else {
        rounded(ratio) + "×"
    }
}

pub fn at_least(ratio: f64, target: f64) -> String {
    verdict(ratio, ratio >= target)
}

pub fn at_most(ratio: f64, target: f64) -> String {
    verdict(ratio, ratio <= target)
}

fn verdict(ratio: f64, is_met: bool) -> String {
    format!("{} {}", times(ratio), if is_met { "met" } else { "**missed**" })
}

/// Three figures, for a value of 1 or more.
pub fn rounded(value: f64) -> String {
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$}")
}
