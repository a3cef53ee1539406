//! Whether `check --run` takes time in proportion to its cases. The program is the command itself.

use std::process::Command;
use std::{fs, io};

use crate::timing::{OURS, least_times, scratch, verdict};

/// Ten times the cases may take this many times as long.
const TARGET: f64 = 12.0;

pub fn measure() -> io::Result<()> {
    println!("\n| checking | our cases | ten times as many | ratio | target | |");
    println!("|---|--:|--:|--:|--:|---|");
    for flags in [
        "--format pairs",
        "--size 12 --blocked c1-d5 --piece camel",
        "--format poj1915",
        "--format map",
    ] {
        let words = || flags.split(' ');
        let usual = Command::new(OURS).arg("cases").args(words()).output()?.stdout;
        let usual = String::from_utf8_lossy(&usual);
        let (first, rest) = usual.split_once('\n').unwrap_or_default();
        let tenfold = match first.parse::<usize>() {
            Ok(count) => format!("{}\n{}", count * 10, rest.repeat(10)),
            Err(_) => usual.repeat(10),
        };
        let files = [scratch("usual.txt"), scratch("tenfold.txt")];
        fs::write(&files[0], &*usual)?;
        fs::write(&files[1], tenfold)?;
        let [once, tenfold] = least_times(files.each_ref().map(|file| {
            let mut check = Command::new(OURS);
            check.args(["check", "--cases", "-"]).args(words()).args(["--run", OURS]).args(words());
            (check, &**file)
        }))?;
        let ratio = tenfold / once;
        let verdict = verdict(ratio <= TARGET);
        println!(
            "| `{flags}` | {once:.1} ms | {tenfold:.1} ms | {ratio:.1}× | at most {TARGET}× | {verdict} |"
        );
    }
    Ok(())
}
