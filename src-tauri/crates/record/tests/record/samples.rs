//! Version 1 records, which every later version must read. Add samples, but never change one.

use jiff::civil::date;
use senet_record::{Player, write};
use senet_rules::{Phase, Preset, Side};

use crate::{record, sample};

const FINISHED: [(Preset, u32, &str); 7] = [
    (Preset::Standard, 157, "c=17,26 r=- winner=r"),
    (Preset::Johnstone, 163, "c=20,21,24 r=- winner=r"),
    (Preset::Kendall, 204, "c=17,19,20,21,23,25 r=- winner=r"),
    (Preset::KendallFive, 116, "c=19,23,24,25 r=- winner=r"),
    (Preset::Bell, 255, "c=1,3,5,7,9,11,13,15,17,19 r=w,w,w,w,2,4,21,23,28,30 winner=c"),
    (Preset::Neely, 134, "c=- r=w,w,w,w,w winner=c"),
    (Preset::Tut, 127, "c=- r=3,20,21,23 winner=c"),
];

#[test]
fn a_game_of_each_set_is_read_and_written_back_unchanged() {
    for (preset, throws, position) in FINISHED {
        let text = sample(preset.name());
        let record = record(&text);
        assert_eq!(*record.game.rules(), preset.rules());
        assert_eq!((record.game.phase(), record.game.throws()), (Phase::Over, throws));
        assert_eq!(record.game.position().to_string(), position);
        assert_eq!((record.players[0].name.as_str(), record.date), ("Ann", Some(date(2024, 12, 25))));
        assert_eq!(write(&record), text);
    }
}

#[test]
fn house_rules_names_and_a_waiting_throw_are_kept() {
    let text = sample("house-rules");
    let record = record(&text);
    let choice = r#"{"base":"standard","pieces":3,"device":"knucklebone","again":[4],"pairs":false,"blocks":false,
        "backward":"last-three","safe":[15,26],"lastHouses":"stop","water":"highest-below"}"#;
    assert_eq!(record.game.rules().choice(), serde_json::from_str(choice).unwrap());
    assert_eq!(record.game.phase(), Phase::Play { side: Side::Cones, throw: 1 });
    assert_eq!(record.title.as_deref(), Some("Rainy day\nround 2"));
    assert_eq!(record.rules_name.as_deref(), Some("Kitchen table"));
    assert_eq!(record.players[0], Player { name: "\"Zoë\" 🐈 مريم".into(), computer: None });
    assert_eq!(record.players[1], Player { name: String::new(), computer: Some("medium".into()) });
    assert!(record.help_used);
    assert_eq!(write(&record), text);
}

#[test]
fn a_typed_record_is_read() {
    let record = record(&sample("typed"));
    assert_eq!(record.game.position().to_string(), "c=1,3,7,8,10 r=2,4,5,11,13 turn=c");
    assert_eq!(record.game.phase(), Phase::Play { side: Side::Cones, throw: 3 });
    assert_eq!(record.players.map(|player| player.name), ["Ben", "Ann"]);
    assert_eq!((record.title, record.date), (None, Some(date(2024, 12, 25))));
}

#[test]
fn the_examples_in_the_manual_are_records() {
    let manual = include_str!("../../../../../docs/players/records.md").replace('\r', "");
    let examples: Vec<_> = manual.split("```senet\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert_eq!(examples.len(), 3);
    assert_eq!(write(&record(examples[0])), examples[0]);
    assert_eq!([1, 2].map(|example| record(examples[example]).game.throws()), [1, 7]);
}
