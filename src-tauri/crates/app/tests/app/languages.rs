//! Content in another language, and the choice of one. `tests/content.test.mjs` checks that every text is reached.

use serde_json::{Map, Value, json};

use crate::support::{TestApp, at, at_with, computer, person, text_of};

/// Translates every question into a language that puts `mark` before each text, but for the ids that end in `missing`.
fn speak(app: &TestApp, mark: &str, missing: &str) {
    let file: Value = toml::from_str(include_str!("../../../../../content/questions.toml")).unwrap();
    let mut texts = Map::new();
    for question in file["question"].as_array().unwrap() {
        for part in ["text", "right", "wrong.a", "wrong.b", "wrong.c"] {
            let english = part.split('.').fold(question, |value, key| &value[key]).as_str().unwrap();
            let id = format!("question.{}.{part}", question["id"].as_str().unwrap());
            texts.extend((part != missing).then(|| (id, json!(format!("{mark}{english}")))));
        }
    }
    texts.insert("lesson.sticks.title".into(), json!(format!("{mark}The sticks")));
    texts.insert("lesson.sticks.count.say".into(), json!(format!("{mark}How far?")));
    texts.insert("lesson.sticks.count.answer.two".into(), json!(format!("{mark}2 squares")));
    app.call("use_translation", json!({ "texts": texts }));
}

fn speak_english(app: &TestApp) {
    app.call("use_translation", json!({ "texts": {} }));
}

/// An app whose Tut has just asked a question with words for answers, and the game.
fn asked() -> (TestApp, Value) {
    let app = TestApp::new();
    app.call("add_pupils", json!({ "class": "4B", "names": "Ann" }));
    app.call("choose_learner", json!({ "id": app.call("learn_map", json!({}))["learners"][1]["id"] }));
    loop {
        let new = json!({ "rules": { "base": "tut" }, "players": [person(""), computer("easy")] });
        let game = app.step_until(&app.call("new_game", new), |game| game["questionDue"] == true);
        let answers = app.call("ask_question", at(&game))["answers"].take();
        if answers.as_array().unwrap().iter().all(|it| it.as_str().unwrap().contains(char::is_alphabetic)) {
            return (app, game);
        }
    }
}

fn marked(mark: &str, text: &Value) -> Value {
    json!(format!("{mark}{}", text.as_str().unwrap()))
}

#[test]
fn a_question_changes_language_while_it_waits_and_only_as_a_whole() {
    let (app, game) = asked();
    let english = app.call("ask_question", at(&game));
    speak(&app, "¶", "");
    let translated = app.call("ask_question", at(&game));
    assert_eq!(translated["text"], marked("¶", &english["text"]));
    assert!((0..4).all(|place| translated["answers"][place] == marked("¶", &english["answers"][place])));
    speak(&app, "¶", "wrong.b");
    assert_eq!(app.call("ask_question", at(&game)), english);
}

#[test]
fn an_answer_is_stored_in_english_and_read_in_the_teachers_language() {
    let (tablet, game, answered) = std::iter::repeat_with(|| {
        let (app, game) = asked();
        speak(&app, "¶", "");
        let answered = app.call("answer_question", at_with(&game, json!({ "answer": 0 })))["answered"].take();
        (app, game, answered)
    })
    .find(|(.., answered)| answered["right"] != 0)
    .unwrap();
    let hand_in = tablet.call("hand_in", json!({ "class": "4B" }));
    assert!(!text_of(hand_in.clone()).contains('¶') && !text_of(tablet.call("back_up", json!({}))).contains('¶'));
    speak_english(&tablet);
    let english = tablet.call("answered_questions", json!({ "id": game["id"] }))[0]["question"].take();
    assert_eq!(answered["question"]["text"], marked("¶", &english["text"]));

    let teacher = TestApp::new();
    speak(&teacher, "§", "");
    teacher.call("open_class_file", hand_in);
    let result = teacher.call("class_results", json!({ "class": "4B" }))["questions"][0].take();
    assert_eq!(result["words"][0], marked("§", &english["text"]));
    assert_eq!(result["commonWrong"], marked("§", &english["answers"][0]));
}

#[test]
fn a_lesson_goes_on_in_another_language_with_english_for_what_that_lacks() {
    let app = TestApp::new();
    let first = app.call("open_lesson", json!({ "id": "sticks" }));
    let english = app.call("answer_lesson", json!({ "at": first["at"], "answer": { "play": "1-4" } }))["then"].take();
    speak(&app, "¶", "");
    let mut expected = english.clone();
    (expected["heading"]["title"], expected["step"]["say"]) = (json!("¶The sticks"), json!("¶How far?"));
    // The right answer alone has a translation, and would stand out.
    assert_eq!(app.call("open_lesson", json!({ "id": "sticks" })), expected);
    assert!(text_of(app.call("back_up", json!({}))).contains(r#""stepId":"count""#));
    speak_english(&app);
    assert_eq!(app.call("open_lesson", json!({ "id": "sticks" })), english);
}

#[test]
fn a_template_is_in_the_language_in_use_and_is_known_again_in_any_other() {
    let translation = include_str!("../../../../../translations/es/content.po");
    let catalog = polib::po_file::parse_from_reader(translation.as_bytes()).unwrap();
    let texts = catalog.messages().map(|it| (it.msgctxt().unwrap().to_owned(), json!(it.msgstr().unwrap())));
    let app = TestApp::new();
    app.call("use_translation", json!({ "texts": texts.collect::<Map<_, _>>() }));
    let template = app.call("question_template", json!({}));
    let text = text_of(template.clone());
    assert!(text.contains("Pregunta,") && text.contains("Nilo") && text.contains(",fácil,"), "{text}");
    let report = TestApp::new().call("import_questions", template);
    assert_eq!(json!([report["added"], report["unchanged"], report["refused"]]), json!([0, 2, 0]));
}

#[test]
fn any_well_formed_tag_can_be_chosen() {
    let mut app = TestApp::new();
    assert_eq!(app.call("start", json!({}))["settings"]["language"], Value::Null);
    for tag in ["", "a", "AR", "ar_EG", "ar-", "../ar", "عر", "1a"] {
        assert_eq!(app.refusal("change_settings", json!({ "language": tag }))["type"], "malformed", "{tag}");
    }
    app.call("change_settings", json!({ "language": "pt-BR" }));
    app.restart();
    assert_eq!(app.call("start", json!({}))["settings"]["language"], "pt-BR");
}

#[test]
fn a_visitors_language_lasts_for_one_visit() {
    let app = TestApp::new();
    let language = || app.call("start", json!({}))["settings"]["language"].take();
    let opening = |languages: Value| json!({ "plan": { "activities": ["lesson"], "idleMinutes": 2, "languages": languages }, "pin": "2468" });
    app.call("change_settings", json!({ "language": "fr" }));
    assert_eq!(app.refusal("open_gallery", opening(json!(["French"])))["type"], "malformed");
    app.call("open_gallery", opening(json!(["fr", "ar", "fr"])));
    assert_eq!(app.call("start", json!({}))["gallery"]["languages"], json!(["fr", "ar"]));
    speak(&app, "¶", "");
    app.call("change_settings", json!({ "language": "ar" }));
    assert_eq!(language(), "ar");
    app.call("next_visitor", json!({}));
    assert_eq!(language(), "fr");
    assert_eq!(app.call("open_lesson", json!({ "id": "sticks" }))["heading"]["title"], "¶The sticks");
    app.call("change_settings", json!({ "language": "ar" }));
    app.call("close_gallery", json!({ "pin": "2468" }));
    assert_eq!(language(), "fr");
}
