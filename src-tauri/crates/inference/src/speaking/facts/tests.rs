use serde_json::json;

use super::*;

fn said(data: Value, arguments: Value, asked: &str) -> String {
    spoken(&data, arguments.as_object().unwrap(), &content_stems(asked))
}

#[test]
fn a_record_is_led_by_its_subject_and_spoken_with_units() {
    let data = json!({ "ok": true, "location": "Paris, France", "latitude": 48.85,
        "current": { "conditions": "sunny", "temperature_c": 14.256, "weather_code": 1 }, "rain_chance_percent": 30 });
    assert_eq!(
        said(data, json!({ "location": "paris" }), ""),
        "Paris, France: sunny, temperature 14.26 degrees, rain chance 30 percent."
    );
}

#[test]
fn what_was_asked_about_comes_first() {
    let data = json!({ "high": 17, "low": 9, "wind_kmh": 20 });
    assert_eq!(said(data, json!({}), "how much wind"), "Wind 20 kilometres an hour, high 17, low 9.");
}

#[test]
fn a_list_gives_its_first_titles_and_no_addresses() {
    let results: Vec<_> =
        (1..=5).map(|n| json!({ "title": format!("Fair {n}"), "url": "https://a.invalid" })).collect();
    assert_eq!(
        said(json!({ "query": "fairs", "results": results }), json!({ "query": "fairs" }), ""),
        "Results: Fair 1; Fair 2; Fair 3; 2 more."
    );
    assert_eq!(said(json!({ "results": [] }), json!({}), ""), "Results: none.");
}

#[test]
fn zones_dates_and_small_numbers_are_said_as_people_say_them() {
    let data = json!({ "timezone": "America/New_York", "now": "2027-03-10T09:05:00-05:00", "rate": 0.000123456 });
    assert_eq!(
        said(data, json!({ "timezone": "America/New_York" }), ""),
        "New York: now Wednesday 10 March 2027 at 09:05, rate 0.000123."
    );
}

#[test]
fn a_failure_dressed_as_a_result_is_seen() {
    assert_eq!(failure(&json!({ "error": "No such town" })).unwrap(), "No such town.");
    assert_eq!(failure(&json!({ "ok": false, "message": "Try later" })).unwrap(), "Try later.");
    assert_eq!(failure(&json!({ "error": null, "ok": true })), None);
}

#[test]
fn prose_loses_markup_and_length_but_a_lone_word_stays_exact() {
    assert_eq!(prose("## News\n- **Big** [story](https://a.invalid/x)"), "News. Big story.");
    assert!(prose(&"A sentence of some length. ".repeat(100)).len() <= MOST_CHARACTERS);
    assert_eq!(prose("x7[`Kq**2"), "x7[`Kq**2");
}
