//! Numbers and lists inside the core's sentences. Charts and tables format their own.

/// A setting as a person would type it: `0.0001`, `100000`.
pub fn plain_number(number: f64) -> String {
    // Unlike the standard printer, this one gives extreme numbers an exponent.
    let printed = serde_json::Value::from(number).to_string();
    printed.strip_suffix(".0").unwrap_or(&printed).into()
}

/// Three significant digits, as in the read-out: `84.0`.
pub fn rounded(number: f64) -> String {
    let number = to_digits(number, 3);
    let mut text = plain_number(number);
    let significant = |text: &str| text.trim_start_matches(['-', '0', '.']).bytes().filter(u8::is_ascii_digit).count();
    while number != 0.0 && !text.contains('e') && significant(&text) < 3 {
        text += if text.contains('.') { "0" } else { ".0" };
    }
    text
}

/// The nearest number with so many significant digits.
pub fn to_digits(number: f64, digits: i32) -> f64 {
    if !number.is_normal() {
        return 0.0;
    }
    let decimals = digits - 1 - number.abs().log10().floor() as i32;
    let scale = 10f64.powi(decimals.abs().min(f64::MAX_10_EXP));
    if decimals >= 0 { (number * scale).round() / scale } else { (number / scale).round() * scale }
}

/// Three significant digits and an SI prefix: `42.7 µJ`. Seconds take no prefix above one.
pub fn quantity(value: f64, unit: &str) -> String {
    const PREFIXES: [(&str, f64); 7] =
        [("G", 1e9), ("M", 1e6), ("k", 1e3), ("", 1.0), ("m", 1e-3), ("µ", 1e-6), ("n", 1e-9)];
    let offered = &PREFIXES[if unit == "s" { 3 } else { 0 }..];
    let (prefix, size) = offered.iter().find(|(_, size)| value.abs() >= 0.9995 * size).unwrap_or(&("p", 1e-12));
    format!("{} {prefix}{unit}", rounded(value / size))
}

/// In the unit that the read-out chooses: `90.0 s`, `13.2 days`.
pub fn duration(seconds: f64) -> String {
    const UNITS: [(&str, f64); 4] = [("years", 365.25 * 86_400.0), ("days", 86_400.0), ("h", 3600.0), ("min", 60.0)];
    match UNITS.iter().find(|(_, size)| seconds >= 2.0 * size) {
        Some((unit, size)) => format!("{} {unit}", rounded(seconds / size)),
        None => quantity(seconds, "s"),
    }
}

pub fn percent(ratio: f64) -> String {
    format!("{}%", rounded(100.0 * ratio))
}

/// `1 key`, `2 keys`.
pub fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `one block`, `six blocks`, `94 blocks`.
pub fn spelt(count: u32, noun: &str) -> String {
    const WORDS: [&str; 10] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let digits = counted(count, noun);
    WORDS.get(count as usize).map_or(digits.clone(), |word| format!("{word}{}", &digits[1..]))
}

/// `a, b and c`.
pub fn list(items: &[String], conjunction: &str) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => format!("{} {conjunction} {last}", first.join(", ")),
        _ => items.concat(),
    }
}
