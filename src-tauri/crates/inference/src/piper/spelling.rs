//! Numbers, units and signs as a person would say them.

use std::sync::LazyLock;

use jiff::civil::Date;
use num2words::Num2Words;
use regex::{Captures, Regex};

const NUMBER: &str = r"[0-9]+(?:\.[0-9]+)?";
const MONTHS: &str = "January|February|March|April|May|June|July|August|September|October|November|December";

/// As written after a number, then for one and for several. Longer spellings come before those they start with.
#[rustfmt::skip]
const UNITS: &[(&str, &str, &str)] = &[
    ("°C", "degree Celsius", "degrees Celsius"), ("°F", "degree Fahrenheit", "degrees Fahrenheit"),
    ("℃", "degree Celsius", "degrees Celsius"), ("°", "degree", "degrees"), ("%", "percent", "percent"),
    ("km/h", "kilometre per hour", "kilometres per hour"), ("kph", "kilometre per hour", "kilometres per hour"),
    ("mph", "mile per hour", "miles per hour"), ("m/s", "metre per second", "metres per second"),
    ("km²", "square kilometre", "square kilometres"), ("m²", "square metre", "square metres"),
    ("km", "kilometre", "kilometres"), ("cm", "centimetre", "centimetres"), ("mm", "millimetre", "millimetres"),
    ("min", "minute", "minutes"), ("ms", "millisecond", "milliseconds"), ("mg", "milligram", "milligrams"),
    ("ml", "millilitre", "millilitres"), ("mi", "mile", "miles"), ("m", "metre", "metres"), ("ft", "foot", "feet"),
    ("kg", "kilogram", "kilograms"), ("g", "gram", "grams"), ("lbs", "pound", "pounds"), ("lb", "pound", "pounds"),
    ("oz", "ounce", "ounces"), ("L", "litre", "litres"), ("hPa", "hectopascal", "hectopascals"),
    ("hrs", "hour", "hours"), ("hr", "hour", "hours"), ("h", "hour", "hours"), ("sec", "second", "seconds"),
    ("s", "second", "seconds"), ("kWh", "kilowatt hour", "kilowatt hours"), ("kW", "kilowatt", "kilowatts"),
    ("Hz", "hertz", "hertz"), ("kcal", "calorie", "calories"), ("kB", "kilobyte", "kilobytes"),
    ("MB", "megabyte", "megabytes"), ("GB", "gigabyte", "gigabytes"), ("TB", "terabyte", "terabytes"),
    ("$", "dollar", "dollars"), ("USD", "dollar", "dollars"), ("€", "euro", "euros"), ("EUR", "euro", "euros"),
    ("£", "pound", "pounds"), ("GBP", "pound", "pounds"), ("¥", "yen", "yen"), ("₩", "won", "won"),
];

#[rustfmt::skip]
const SIGNS: &[(&str, &str)] = &[
    ("e.g.", "for example"), ("i.e.", "that is"), ("etc.", "et cetera."), ("vs.", "versus"), ("approx.", "about"),
    ("Mr.", "mister"), ("Mrs.", "missus"), ("Dr.", "doctor"), ("Prof.", "professor"), ("St. ", "saint "),
    ("Mt. ", "mount "), ("a.m.", "AM"), ("p.m.", "PM"), ("&", " and "), ("+", " plus "), ("=", " equals "),
    ("×", " times "), ("÷", " divided by "), ("@", " at "), ("~", " about "), ("≈", " about "), ("½", " one half "),
    ("¼", " one quarter "), ("¾", " three quarters "), ("—", ", "), (" – ", ", "), (" - ", ", "), (" (", ", "),
    (") ", ", "), ("…", ","),
];

type Saying = fn(&Captures) -> String;

/// In order. Early rules leave digits, which the last ones say.
static RULES: LazyLock<Vec<(Regex, Saying)>> = LazyLock::new(|| {
    let units = UNITS
        .iter()
        .map(|(sign, ..)| regex::escape(sign) + if sign.ends_with(char::is_alphabetic) { r"\b" } else { "" });
    let units = units.collect::<Vec<_>>().join("|");
    let rule = |pattern: &str, say| (Regex::new(pattern).expect("the pattern is fixed"), say);
    let rules: [(&str, Saying); _] = [
        (r"\b([0-9]{4}-[0-9]{2}-[0-9]{2})(T|\b)", |found| match found[1].parse::<Date>() {
            Ok(date) => date.strftime("%B %-d, %Y ").to_string(),
            Err(_) => found[0].replace('-', ", "),
        }),
        (r"\b[0-9]{1,3}(,[0-9]{3})+\b", |found| format!("#{}", found[0].replace(',', ""))),
        (r"([0-9°%]) ?[–-] ?([#$€£]*[0-9])", |found| {
            let is_sum = found[0].contains(" - ");
            format!("{} {} {}", &found[1], if is_sum { "minus" } else { "to" }, &found[2])
        }),
        (r"(^|[\s(])[-−]([#$€£]*[0-9])", |found| format!("{}minus {}", &found[1], &found[2])),
        (r"\b([01]?[0-9]|2[0-3]):([0-5][0-9])(?::[0-5][0-9])?(?i: ?([ap])m)?\b", clock),
        (r"(?i)([0-9]) ?([ap])m\b", |found| format!("{} {}M", &found[1], found[2].to_uppercase())),
        (r"([$€£])#?([0-9]+)\.([0-9]{2})\b( [mbt]r?illion)?", money),
        (&format!(r"([$€£¥₩])#?({NUMBER})( (?:thousand|[mbt]r?illion))?"), |found| {
            let scale = found.get(3).map_or("", |scale| scale.as_str());
            format!("#{}{scale} {}", &found[2], unit(&found[1], &found[2] == "1" && scale.is_empty()))
        }),
        (r"\b((?:1[0-9]|20)?[1-9]0|[12][0-9]00)s\b", |found| format!("{}s", year(&found[1])).replace("ys", "ies")),
        (&format!(r"({NUMBER})\s?({units})"), |found| format!("#{} {} ", &found[1], unit(&found[2], &found[1] == "1"))),
        (&format!(r"\b([0-9]{{1,2}}) ({MONTHS})\b"), |found| format!("the {} of {}", ordinal(&found[1]), &found[2])),
        (&format!(r"\b({MONTHS}) ([0-9]{{1,2}})\b"), |found| format!("{} {}", &found[1], ordinal(&found[2]))),
        (r"([0-9]+)(?:st|nd|rd|th)\b", |found| ordinal(&found[1])),
        (r"\b([1-9])/([2-9])\b", |found| {
            let part = match &found[2] {
                "2" => "half".into(),
                "4" => "quarter".into(),
                other => ordinal(other),
            };
            format!("{} {part}{}", &found[1], if &found[1] == "1" { "" } else { "s" }).replace("halfs", "halves")
        }),
        // A # marks a quantity, which is never a year.
        (r"(#*)([0-9]+)((?:\.[0-9]+)*)", |found| {
            let is_year = found[1].is_empty() && found[3].is_empty() && matches!(found[2].parse(), Ok(1100..2100));
            let whole = if is_year { year(&found[2]) } else { cardinal(&found[2]) };
            format!(
                " {whole}{} ",
                found[3].split('.').skip(1).map(|part| format!(" point {}", digits(part))).collect::<String>()
            )
        }),
        (r"\b(?:[A-Z]\.){2,}", |found| found[0].replace('.', "")),
        (r"([a-z])\.([a-z])", |found| format!("{} dot {}", &found[1], &found[2])),
        (r"\s+([,.;:!?])|\s+", |found| found.get(1).map_or(" ", |mark| mark.as_str()).to_owned()),
    ];
    rules.into_iter().map(|(pattern, say)| rule(pattern, say)).collect()
});

pub fn in_words(sentence: &str) -> String {
    let text = SIGNS.iter().fold(sentence.to_owned(), |text, (sign, words)| text.replace(sign, words));
    RULES.iter().fold(text, |text, (rule, say)| rule.replace_all(&text, say).into()).trim().to_owned()
}

fn unit(sign: &str, is_one: bool) -> &'static str {
    UNITS.iter().find(|unit| unit.0 == sign).map_or("", |(_, one, several)| if is_one { one } else { several })
}

fn clock(found: &Captures) -> String {
    let half = found.get(3).map(|half| format!(" {}M", half.as_str().to_uppercase()));
    let minutes = match &found[2] {
        "00" if half.is_some() => String::new(),
        "00" => " o'clock".into(),
        minutes => format!(" {}", minutes.strip_prefix('0').map_or(minutes.into(), |digit| format!("oh {digit}"))),
    };
    format!(
        "{}{minutes}{}",
        found[1].strip_prefix('0').filter(|hour| !hour.is_empty()).unwrap_or(&found[1]),
        half.unwrap_or_default()
    )
}

fn money(found: &Captures) -> String {
    let (sign, whole, small) = (&found[1], &found[2], found[3].trim_start_matches('0'));
    let coin = match (sign, small) {
        _ if found.get(4).is_some() => return found[0].to_owned(),
        (_, "") => return format!("{sign}{whole}"),
        ("£", _) => "pence",
        (_, "1") => "cent",
        _ => "cents",
    };
    if whole == "0" { format!("{small} {coin}") } else { format!("{sign}{whole} and {small} {coin}") }
}

/// A code or a telephone number is said digit by digit.
fn said(number: &str, how: fn(Num2Words) -> Num2Words) -> String {
    let value =
        number.parse::<i64>().ok().filter(|_| number.len() <= 15 && (number.len() == 1 || !number.starts_with('0')));
    value
        .and_then(|value| how(Num2Words::new(value)).to_words().ok())
        .unwrap_or_else(|| digits(number))
        .replace('-', " ")
}

fn cardinal(number: &str) -> String {
    said(number, Num2Words::cardinal)
}

fn ordinal(number: &str) -> String {
    said(number.trim_start_matches('0'), Num2Words::ordinal)
}

fn year(number: &str) -> String {
    said(number, if number.len() == 4 { Num2Words::year } else { Num2Words::cardinal })
}

fn digits(number: &str) -> String {
    const NAMES: [&str; 10] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    number.bytes().map(|digit| NAMES[usize::from(digit - b'0')]).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn numbers_and_units_are_said_as_a_person_would() {
        for (written, spoken) in [
            (
                "It is -3.5°C, 1 km/h and 40%.",
                "It is minus three point five degrees Celsius, one kilometre per hour and forty percent.",
            ),
            ("12-18 °F", "twelve to eighteen degrees Fahrenheit"),
            (
                "$1,250.05 or €1 or £2.5 million",
                "one thousand two hundred and fifty dollars and five cents or one euro or two point five million pounds",
            ),
            ("At 9:05, 14:00 or 7 p.m. today", "At nine oh five, fourteen o'clock or seven PM today"),
            ("2027-03-10", "March tenth, twenty twenty seven"),
            (
                "On 1 May 1990, the 2nd of the 1980s",
                "On the first of May nineteen ninety, the second of the nineteen eighties",
            ),
            ("1500 m, 3/4 cup, code 007", "one thousand five hundred metres, three quarters cup, code zero zero seven"),
            ("5 minutes in 2 months", "five minutes in two months"),
        ] {
            assert_eq!(in_words(written), spoken);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn no_digit_is_left_unsaid(text in r"([0-9]{1,20}|[-.,:/$%° é٣]|th|km|May ){0,12}") {
            prop_assert!(!in_words(&text).contains(|letter: char| letter.is_ascii_digit()));
        }
    }
}
