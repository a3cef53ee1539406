//! Values as text, without `std::fmt`, whose machinery would add 2 kB to the embed script.

pub(crate) trait Spell {
    fn spell(&self, out: &mut String);
}

/// `parts`, one after another.
pub(crate) fn spelt(parts: &[&dyn Spell]) -> String {
    let mut text = String::new();
    for part in parts {
        part.spell(&mut text);
    }
    text
}

impl Spell for &str {
    fn spell(&self, out: &mut String) {
        out.push_str(self);
    }
}

impl Spell for String {
    fn spell(&self, out: &mut String) {
        out.push_str(self);
    }
}

impl Spell for u64 {
    fn spell(&self, out: &mut String) {
        if *self >= 10 {
            (self / 10).spell(out);
        }
        out.push(char::from(b'0' + (self % 10) as u8));
    }
}

impl Spell for usize {
    fn spell(&self, out: &mut String) {
        (*self as u64).spell(out);
    }
}

impl Spell for u32 {
    fn spell(&self, out: &mut String) {
        u64::from(*self).spell(out);
    }
}

impl Spell for u16 {
    fn spell(&self, out: &mut String) {
        u64::from(*self).spell(out);
    }
}

impl Spell for i32 {
    fn spell(&self, out: &mut String) {
        if *self < 0 {
            out.push('-');
        }
        self.unsigned_abs().spell(out);
    }
}

#[cfg(test)]
mod tests {
    use super::spelt;

    #[test]
    fn numbers_are_spelt_as_they_are_displayed() {
        for number in [0, 9, 10, -1, -10, 4096, i32::MIN, i32::MAX] {
            assert_eq!(spelt(&[&number]), number.to_string());
        }
        assert_eq!(spelt(&[&"up to ", &u64::MAX]), format!("up to {}", u64::MAX));
    }
}
