use jiff::civil::date;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Said on a Wednesday.
fn heard(text: &str) -> Mentions {
    Mentions::of(&words(text), date(2027, 3, 10))
}

fn shown<T: ToString>(mentions: Vec<Mention<T>>) -> Vec<String> {
    mentions.into_iter().filter(|one| one.manner != "article").map(|one| one.value.to_string()).collect()
}

#[test]
fn numbers_are_read_in_digits_and_words() {
    for (text, number) in [
        ("1,250.5", "1250.5"),
        ("twenty-three", "23"),
        ("one thousand and one", "1001"),
        ("two and a half", "2.5"),
        ("minus five", "-5"),
        ("nineteen eighty nine", "1989"),
        ("3k", "3000"),
    ] {
        assert!(shown(heard(text).numbers).contains(&number.to_owned()), "{text}");
    }
}

#[test]
fn lengths_of_time_add_up() {
    for (text, seconds) in [("half an hour", "1800"), ("an hour and a quarter", "4500"), ("1 hour 30 minutes", "5400")]
    {
        assert_eq!(shown(heard(text).durations), [seconds], "{text}");
    }
}

#[test]
fn a_date_without_a_year_is_the_next_such_day_unless_the_sentence_is_past() {
    for (text, day) in [
        ("the day after tomorrow", "2027-03-12"),
        ("on Wednesday", "2027-03-17"),
        ("March 1st", "2028-03-01"),
        ("what was on on March 1st", "2027-03-01"),
        ("the fourth of July, 1976", "1976-07-04"),
        ("in two weeks", "2027-03-24"),
        ("the 18th", "2027-03-18"),
        ("2027-12-01", "2027-12-01"),
    ] {
        assert_eq!(shown(heard(text).dates), [day], "{text}");
    }
    assert!(heard("the 30th of February").dates.is_empty());
}

#[test]
fn a_time_of_day_has_both_readings_only_when_it_could_be_either() {
    assert_eq!(shown(heard("at 2:30 pm").clocks), ["14:30:00"]);
    assert_eq!(shown(heard("12 a.m.").clocks), ["00:00:00"]);
    assert_eq!(shown(heard("quarter to eight in the evening").clocks), ["19:45:00"]);
    assert_eq!(shown(heard("at seven").clocks), ["07:00:00", "19:00:00"]);
}

#[test]
fn places_give_their_zones() {
    for (text, zone) in [
        ("in new york", "America/New_York"),
        ("Sao Paulo", "America/Sao_Paulo"),
        ("Portland, Maine", "America/New_York"),
        ("Paris, Texas", "America/Chicago"),
        ("the UK", "Europe/London"),
        ("Pacific time", "America/Los_Angeles"),
        ("america/los_angeles", "America/Los_Angeles"),
    ] {
        assert_eq!(shown(heard(text).zones), [zone], "{text}");
    }
}

#[test]
fn every_alias_names_a_place() {
    for (name, alias) in glossary::section("places") {
        assert!(!heard(alias.trim_start_matches('~')).places.is_empty(), "{name}");
    }
}

#[test]
fn currencies_are_told_from_words_that_look_like_codes() {
    assert_eq!(shown(heard("$5 in Norwegian kroner, forints or pounds").currencies), ["USD", "NOK", "HUF", "GBP"]);
    assert_eq!(shown(heard("try all the cups in TRY").currencies), ["TRY"]);
}

#[test]
fn arithmetic_becomes_an_expression() {
    for (text, sum) in [
        ("what's twelve times seven plus 3?", "12 * 7 + 3"),
        ("15% of 80", "15 / 100 * 80"),
        ("take 58 away from 301", "301 - 58"),
        ("2*(3+4)", "2 * (3 + 4)"),
        ("the square root of 144", "sqrt(144)"),
    ] {
        assert_eq!(shown(heard(text).sums), [sum], "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), cases: 400, ..ProptestConfig::default() })]

    #[test]
    fn any_text_gives_words_in_order_and_mentions_within_them(
        pieces in prop::collection::vec(
            "\\PC{0,6}|[0-9]{1,25}|the|a|and|half|minus|of|March|in|days|ago|pm|to|past|\\(|\\)|times|'|\"|Paris|-",
            0..14,
        ),
        gap in "| |-",
    ) {
        let text = pieces.join(&gap);
        let (all, said) = (words(&text), heard(&text));
        prop_assert!(all.windows(2).all(|pair| pair[0].bytes.end <= pair[1].bytes.start));
        let spans = said.numbers.iter().chain(&said.durations).map(|one| &one.words)
            .chain(said.dates.iter().map(|one| &one.words))
            .chain(said.clocks.iter().map(|one| &one.words))
            .chain(said.zones.iter().chain(&said.sums).map(|one| &one.words))
            .chain(&said.quotes);
        for span in spans {
            prop_assert!(span.start < span.end && span.end <= all.len(), "{span:?} in {text}");
        }
    }
}
