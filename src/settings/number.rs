//! Numbers as people type them. Every error is advice for the person who typed.

use super::draft::quoted;
use crate::text;

pub const LARGEST: f64 = 1e9;

/// Keeps squares and ratios of settings, such as u_i, finite.
pub const SMALLEST: f64 = 1e-100;

const NOT_A_NUMBER: &str = "Use a number, such as 0.5, 1/3 or 1e-4.";

/// What the other numbers of a list or table show about a number like 1,250.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Unknown,
    Point,
    Comma,
}

impl Mark {
    pub fn shown_by<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> Self {
        let shows = |mark: char| {
            texts.clone().any(|text| {
                let last = text.rfind(['.', ',']).is_some_and(|at| text[at..].starts_with(mark));
                last && !is_grouped(text.trim_start_matches(['-', '−', '+']).trim(), mark)
            })
        };
        match (shows('.'), shows(',')) {
            (true, false) => Mark::Point,
            (false, true) => Mark::Comma,
            _ => Mark::Unknown,
        }
    }
}

/// Lower case, plain signs and spaces, and no brackets, quotes or trailing separator.
pub fn tidy(text: &str) -> String {
    let (mut tidy, mut raised) = (String::new(), false);
    let text = text.to_lowercase().replace("**", "^");
    // Dropping the brackets of 2^(1/2), (2/3)² or 2(3) would give another number, so they stay and are refused.
    let grouping = text.contains(")^") || text.contains(")²") || text.contains("^(") && text.contains('/');
    for letter in text.chars() {
        let exponent = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻".chars().position(|raised| raised == letter);
        match (letter, exponent) {
            (_, Some(at)) => {
                tidy.extend(["^", &"0123456789-"[at..=at]].into_iter().skip(usize::from(raised)))
            }
            ('(', _) if grouping || tidy.ends_with(|digit: char| digit.is_ascii_digit()) => tidy.push(letter),
            ('(' | ')' | '[' | ']' | '{' | '}' | '"' | '“' | '”' | '\u{feff}' | '\u{200b}', _) => {}
            ('−' | '–' | '‐' | '‑', _) => tidy.push('-'),
            ('×' | '·', _) => tidy.push('*'),
            ('½', _) => tidy.push_str(".5"),
            _ => tidy.push(if letter.is_whitespace() { ' ' } else { letter }),
        }
        raised = exponent.is_some();
    }
    // A link turns the plus of 1e+4 into a space.
    let mut tidy = tidy.split_whitespace().collect::<Vec<_>>().join(" ").replace("e ", "e");
    for (loose, tight) in [
        (" /", "/"),
        ("/ ", "/"),
        (" ^", "^"),
        ("^ ", "^"),
        (" *", "*"),
        ("* ", "*"),
        ("- ", "-"),
        (" %", "%"),
    ] {
        tidy = tidy.replace(loose, tight);
    }
    tidy.trim_end_matches([',', ';', ' ']).trim_matches('\'').into()
}

/// Whether the text is digits in threes, such as 12,345, with `mark` between them.
fn is_grouped(text: &str, mark: char) -> bool {
    let digits = |group: &str| group.bytes().all(|digit| digit.is_ascii_digit());
    text.split_once(mark).is_some_and(|(head, rest)| {
        (1..=3).contains(&head.len())
            && digits(head)
            && !head.starts_with('0')
            && rest.split(mark).all(|group| group.len() == 3 && digits(group))
    })
}

fn ambiguous(text: &str) -> String {
    let (decimal, thousands) = (text.replace(',', "."), text.replace([',', '.'], ""));
    format!("It could mean a decimal or thousands: write {decimal}0 or {thousands}.")
}

/// One decimal number, perhaps with grouped thousands or an exponent.
fn decimal(text: &str, mark: Mark) -> Result<f64, String> {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let once = |separator: char| unsigned.matches(separator).count() == 1 && is_grouped(unsigned, separator);
    if once(',') && mark == Mark::Unknown || once('.') && mark == Mark::Comma {
        return Err(ambiguous(text));
    }
    let is_decimal_mark = |at: usize| match &unsigned[at..=at] {
        "," => !is_grouped(unsigned, ',') || once(',') && mark == Mark::Comma,
        _ => !is_grouped(unsigned, '.') || once('.'),
    };
    let (whole, fraction) = match unsigned.rfind(['.', ',']).filter(|&at| is_decimal_mark(at)) {
        Some(at) => (&unsigned[..at], format!(".{}", &unsigned[at + 1..])),
        None => (unsigned, String::new()),
    };
    let separator =
        [',', '.', ' ', '_', '\'', '’'].into_iter().find(|&separator| is_grouped(whole, separator));
    let whole = separator.map_or(whole.into(), |separator| whole.replace(separator, ""));
    let value = format!("{}{whole}{fraction}", &text[..text.len() - unsigned.len()]).parse::<f64>();
    value.map_err(|_| NOT_A_NUMBER.into())
}

/// A decimal, or one of the forms 1/3, 10^-4, 5*10^3 and 5%.
fn expression(text: &str, mark: Mark) -> Result<f64, String> {
    let power = |text: &str| match text.split_once('^') {
        Some((base, exponent)) => {
            let (base, exponent) = (decimal(base, mark)?, decimal(exponent, mark)?);
            // Parsing rounds 10^-4 exactly as it does 1e-4.
            let of_ten = format!("1e{exponent}").parse().ok().filter(|_| base.abs() == 10.0);
            Ok(base.signum() * of_ten.unwrap_or_else(|| libm::pow(base.abs(), exponent)))
        }
        None => decimal(text, mark),
    };
    if let Some((numerator, denominator)) = text.split_once('/') {
        // Nobody writes 1/10,000 for a tenth, but 1/10.000 could be either.
        if denominator.ends_with(".000") && denominator.len() < 8 && is_grouped(denominator, '.') {
            return Err(ambiguous(denominator));
        }
        let thousands = denominator.ends_with(",000") && is_grouped(denominator, ',');
        Ok(power(numerator)?
            / if thousands { decimal(denominator, Mark::Point)? } else { power(denominator)? })
    } else if let Some((factor, rest)) = text.split_once('*') {
        Ok(power(factor)? * power(rest)?)
    } else if let Some(percentage) = text.strip_suffix('%') {
        let value = decimal(percentage, mark)?;
        Ok(format!("{value}e-2").parse().unwrap_or(value))
    } else {
        power(text)
    }
}

pub fn within_magnitude(value: f64) -> Result<f64, String> {
    if value.abs() <= LARGEST {
        Ok(value)
    } else {
        Err("Use a finite number between −10⁹ and 10⁹.".into())
    }
}

pub fn marked(text: &str, mark: Mark) -> Result<f64, String> {
    within_magnitude(expression(&tidy(text), mark)?)
}

pub fn real(text: &str) -> Result<f64, String> {
    marked(text, Mark::Unknown)
}

pub fn positive(text: &str) -> Result<f64, String> {
    let value = real(text)?;
    if value >= SMALLEST {
        Ok(value)
    } else {
        Err("Use a number above 0, from 10⁻¹⁰⁰ to 10⁹.".into())
    }
}

pub fn whole(text: &str, least: u32, most: u32) -> Result<u32, String> {
    let text = tidy(text);
    let advice = format!("Use a whole number from {} to {}", text::number(least), text::number(most));
    if text.matches('.').count() == 1 && is_grouped(&text, '.') {
        return Err(format!("{advice}, without a point: here it could be a decimal or mark thousands."));
    }
    // 10,00 is more likely a slip than ten.
    let stray_comma = text.contains(',') && !is_grouped(&text, ',') && !text.contains(['e', '^', '.']);
    let accepted = |value: &f64| {
        !stray_comma && value.fract() == 0.0 && (f64::from(least)..=f64::from(most)).contains(value)
    };
    expression(&text, Mark::Point).ok().filter(accepted).map(|value| value as u32).ok_or(format!("{advice}."))
}

/// Commas separate unless there is a semicolon; with neither, spaces do.
pub fn list(text: &str) -> Result<Vec<f64>, String> {
    let tidy = tidy(text);
    let separator = if text.contains(';') {
        ';'
    } else if tidy.contains(',') {
        ','
    } else {
        ' '
    };
    let items = tidy.split(separator).map(str::trim);
    // Only a comma is open to doubt here: a list such as 1.250; 0,5 is read as it looks.
    let mark = Mark::shown_by(items.clone());
    let read = |item: &str| match item.as_bytes() {
        [] => Err("It has an empty entry.".into()),
        [b'0', b'0'..=b'9', ..] => {
            Err(format!("The entry {} looks like the end of another number.", quoted(item)))
        }
        _ => marked(item, if item.contains(',') { mark } else { Mark::Unknown })
            .map_err(|advice| format!("The entry {} is the trouble. {advice}", quoted(item))),
    };
    let advice = |fault: String| {
        format!("{fault} Separate entries with commas, or with semicolons if they have decimal commas.")
    };
    if separator == ','
        && tidy.contains(", ")
        && tidy.split(", ").all(|pair| pair.matches(',').count() == 1 && !pair.contains('.'))
    {
        return Err(advice("Some of its commas could be decimal commas.".into()));
    }
    items.map(read).collect::<Result<_, String>>().map_err(advice)
}
