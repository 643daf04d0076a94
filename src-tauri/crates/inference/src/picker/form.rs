//! What kind of value a parameter wants, from its schema, name and description.

use serde_json::Value;

use crate::english::{seconds_in, words};

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    OneOf(Vec<Value>),
    Flag,
    /// `seconds` is the length of its unit, when it is a length of time.
    Number {
        is_whole: bool,
        seconds: Option<f64>,
    },
    /// As a `strftime` format.
    Date(&'static str),
    Clock,
    Zone,
    Latitude,
    Longitude,
    Currency,
    LanguageCode,
    LanguageName,
    CountryCode,
    Ticker,
    Sum,
    Link,
    Place,
    Text,
    /// An object, which no sentence spells out.
    Structure,
}

impl Form {
    /// `name` is in words, and `schema` is for one value: neither a list nor a union with null.
    pub fn of(name: &str, about: &str, schema: &Value) -> Self {
        if let Some(values) = schema["enum"].as_array() {
            return Self::OneOf(values.iter().filter(|value| !value.is_null()).cloned().collect());
        }
        let plain = |text: &str| words(text).into_iter().map(|word| word.plain).collect::<Vec<_>>();
        let (name_words, about_words) = (plain(name), plain(about));
        let has = |words: &[String], any: &str| any.split(' ').any(|one| words.iter().any(|word| word == one));
        let named = |any: &str| has(&name_words, any);
        let told = |any: &str| named(any) || has(&about_words, any);
        let shows = |pattern: &str| about.to_uppercase().contains(pattern);
        let format = schema["format"].as_str().unwrap_or_default();
        let shows_code = |length: usize| {
            let is_code = |word: &&str| word.len() == length && word.chars().all(|letter| letter.is_ascii_uppercase());
            about.split(|letter: char| !letter.is_alphabetic()).filter(|word| *word != "ISO").any(|word| is_code(&word))
        };
        match schema["type"].as_str().or(schema["type"][0].as_str()).unwrap_or("string") {
            "boolean" => Self::Flag,
            "object" | "array" => Self::Structure,
            _ if named("lat latitude") => Self::Latitude,
            _ if named("lon lng longitude") => Self::Longitude,
            kind @ ("integer" | "number") => {
                let plurals =
                    name_words.iter().chain(&about_words).filter(|word| word.len() > 3 && word.ends_with('s'));
                let seconds = plurals.filter_map(|word| seconds_in(word)).next();
                Self::Number { is_whole: kind == "integer", seconds }
            }
            _ if told("iana timezone tz") || told("zone") && (told("time") || shows("/") || about.is_empty()) => {
                Self::Zone
            }
            _ if format == "date-time" || shows("DDTHH") || told("datetime") => Self::Date("%FT%T"),
            _ if shows("DD HH") => Self::Date("%F %R"),
            _ if shows("DD/MM/YYYY") => Self::Date("%d/%m/%Y"),
            _ if shows("MM/DD/YYYY") => Self::Date("%m/%d/%Y"),
            _ if shows("MM-DD") && !shows("YY") => Self::Date("%m-%d"),
            _ if format == "date" || shows("YYYY-MM-DD") || named("date") || told("iso") && told("date") => {
                Self::Date("%F")
            }
            _ if format == "time" || shows("HH:MM") || name == "time" && about.is_empty() => Self::Clock,
            _ if told("language lang") && !named("text phrase word sentence") || shows("639") => {
                let is_code = told("code iso") || schema["default"].as_str().is_some_and(|usual| usual.len() == 2);
                if is_code { Self::LanguageCode } else { Self::LanguageName }
            }
            _ if told("country") && told("code iso") && !told("city town location currency") => Self::CountryCode,
            _ if told("ticker") || named("symbol") && (shows_code(3) || shows_code(4) || about.is_empty()) => {
                Self::Ticker
            }
            _ if told("currency fiat") && !told("crypto coin") || shows("4217") => Self::Currency,
            _ if told("code") && ["USD", "EUR", "GBP"].into_iter().any(shows) => Self::Currency,
            _ if shows("THREE-LETTER") && !told("airport iata station") => Self::Currency,
            _ if named("expression expr") || told("arithmetic") => Self::Sum,
            _ if named("url link uri") || format == "uri" || format.contains("url") => Self::Link,
            _ if named("location city town place where") || has(&about_words, "city town village") => Self::Place,
            _ => Self::Text,
        }
    }

    pub fn label(&self) -> &'static str {
        match self {
            Self::OneOf(_) => "one of",
            Self::Flag => "flag",
            Self::Number { seconds: Some(_), .. } => "duration",
            Self::Number { .. } => "number",
            Self::Date(_) => "date",
            Self::Clock => "clock",
            Self::Zone | Self::Latitude | Self::Longitude | Self::CountryCode => "known place",
            Self::Currency => "currency",
            Self::LanguageCode | Self::LanguageName => "language",
            Self::Ticker => "ticker",
            Self::Sum => "sum",
            Self::Link => "link",
            Self::Place => "place",
            Self::Text => "text",
            Self::Structure => "structure",
        }
    }

    /// Its value is the person's own words.
    pub fn is_free(&self) -> bool {
        matches!(self, Self::Text | Self::Place)
    }

    pub fn is_about_a_place(&self) -> bool {
        matches!(self, Self::Place | Self::Zone | Self::Latitude | Self::Longitude | Self::CountryCode)
    }
}
