//! The formula in C by which a PO file picks a plural form for `n`.

/// From the loosest to the tightest. A sign comes before any shorter one that it begins with.
const OPERATORS: [&[&str]; 6] =
    [&["||"], &["&&"], &["==", "!="], &["<=", ">=", "<", ">"], &["+", "-"], &["*", "/", "%"]];
/// Several times the longest formula of any language, which keeps the recursion shallow.
const LONGEST: usize = 500;

/// The index of the form, or `None` if the formula is faulty.
pub(super) fn form(formula: &str, n: u64) -> Option<usize> {
    let mut reader = Reader { rest: Some(formula).filter(|text| text.len() <= LONGEST)?, n };
    let form = reader.choice()?;
    reader.rest.trim().is_empty().then_some(form.try_into().ok()?)
}

struct Reader<'a> {
    rest: &'a str,
    n: u64,
}

impl Reader<'_> {
    fn takes(&mut self, sign: &str) -> bool {
        self.rest.trim_start().strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn choice(&mut self) -> Option<u64> {
        let condition = self.operation(0)?;
        if !self.takes("?") {
            return Some(condition);
        }
        let then = self.choice()?;
        let otherwise = self.takes(":").then(|| self.choice())??;
        Some(if condition != 0 { then } else { otherwise })
    }

    fn operation(&mut self, level: usize) -> Option<u64> {
        let Some(signs) = OPERATORS.get(level) else { return self.operand() };
        let mut left = self.operation(level + 1)?;
        while let Some(&sign) = signs.iter().find(|sign| self.takes(sign)) {
            let right = self.operation(level + 1)?;
            left = match sign {
                "||" => (left != 0 || right != 0).into(),
                "&&" => (left != 0 && right != 0).into(),
                "==" => (left == right).into(),
                "!=" => (left != right).into(),
                "<=" => (left <= right).into(),
                ">=" => (left >= right).into(),
                "<" => (left < right).into(),
                ">" => (left > right).into(),
                "+" => left.wrapping_add(right),
                "-" => left.wrapping_sub(right),
                "*" => left.wrapping_mul(right),
                "/" => left.checked_div(right)?,
                _ => left.checked_rem(right)?,
            };
        }
        Some(left)
    }

    fn operand(&mut self) -> Option<u64> {
        if self.takes("n") {
            Some(self.n)
        } else if self.takes("!") {
            Some((self.operand()? == 0).into())
        } else if self.takes("(") {
            self.choice().filter(|_| self.takes(")"))
        } else {
            let text = self.rest.trim_start();
            self.rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
            text[..text.len() - self.rest.len()].parse().ok()
        }
    }
}
