//! Names and questions are the same whether an accent is part of its letter or follows it.

use serde_json::{Value, json};

use crate::support::{TestApp, file, person};

/// Each text composed, and then decomposed. Arabic's hamza is an accent too.
const SPELLINGS: [(&str, &str); 2] = [("Zo\u{EB}", "Zoe\u{308}"), ("\u{623}مل", "\u{627}\u{654}مل")];

fn each_way(check: impl Fn(&TestApp, &str, &str)) {
    for (composed, decomposed) in SPELLINGS {
        check(&TestApp::new(), composed, decomposed);
        check(&TestApp::new(), decomposed, composed);
    }
}

#[test]
fn a_name_is_taken_in_either_spelling() {
    each_way(|app, one, other| {
        type Arguments = fn(&str) -> Value;
        let commands: [(_, Arguments); 3] = [
            ("add_learner", |name| json!({ "name": name })),
            ("save_question_set", |name| json!({ "id": null, "name": name })),
            ("save_house_rules", |name| json!({ "name": name, "choice": { "base": "standard", "pairs": false } })),
        ];
        for (command, arguments) in commands {
            app.call(command, arguments(one));
            assert_eq!(app.refusal(command, arguments(other))["type"], "name-taken", "{command}");
        }
        let game = json!({ "rules": { "base": "standard" }, "players": [person(one), person(other)] });
        assert_eq!(app.refusal("start_game", json!({ "kind": "senet", "setup": game }))["type"], "same-names");
    });
}

#[test]
fn a_class_and_its_pupils_are_found_in_either_spelling_and_on_any_device() {
    each_way(|teacher, one, other| {
        let tablet = TestApp::new();
        teacher.call("add_pupils", json!({ "class": one, "names": one }));
        assert_eq!(teacher.call("add_pupils", json!({ "class": other, "names": other }))["added"], 0);
        tablet.call("add_pupils", json!({ "class": other, "names": format!("{other}\nBen") }));
        teacher.call("open_class_file", tablet.call("hand_out", json!({ "class": other, "settings": {} })));
        for class in [one, other] {
            assert_eq!(teacher.call("class_results", json!({ "class": class }))["pupils"].as_array().unwrap().len(), 2);
        }
    });
}

#[test]
fn a_question_and_an_answer_are_the_same_in_either_spelling() {
    each_way(|app, one, other| {
        let import = |rows: String| {
            let file = file(format!("Question,Option A,Option B,Right answer\n{rows}"));
            app.call("import_question_set", json!({ "file": file, "name": "Quiz" }))
        };
        let report = import(format!("{one}?,Ben,{one},{other}\n{other}?,Ben,{other},B\nWho?,{one},{other},A"));
        assert_eq!(report["added"], 1);
        let faults = [0, 1].map(|row| report["badRows"][row]["fault"]["type"].clone());
        assert_eq!(faults, ["repeated", "same-answer"]);
        assert_eq!(import(format!("{other}?,Ben,{other},B"))["unchanged"], 1);
        let question = json!({ "text": format!("{other}?"), "right": other, "wrong": ["Ben"], "explanation": "" });
        let saved = app.call("save_question", json!({ "id": null, "set": report["set"], "question": question }));
        assert_eq!(saved["fault"]["type"], "in-set");
    });
}

#[test]
fn a_typed_record_names_a_player_in_either_spelling() {
    each_way(|app, one, other| {
        let game = app.import(&format!("Rules: kendall\nPlayers: {one} vs Ben\n{other} 2: 13-15\nBen 5: 14-19"));
        assert_eq!((&game["players"][0]["name"], &game["throws"]), (&json!(one), &json!(2)));
    });
}
