#![allow(clippy::unwrap_used)]

use std::fs;

use profiles::ProfileFile::{Greeting, Instructions};
use profiles::{Direction, Library, Origin, tool_list};
use protocol::Code;
use storage::Home;

struct Fixture {
    library: Library,
    folder: tempfile::TempDir,
}

impl Fixture {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let fixture = Self { library: Library::new(Home::new(folder.path())), folder };
        files.iter().for_each(|(path, text)| fixture.write(path, text));
        fixture
    }

    fn write(&self, path: &str, text: &str) {
        storage::write_text(&self.folder.path().join(path), text).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.folder.path().join(path)).unwrap()
    }

    fn tick(&self, profile: &str, id: &str) {
        self.library.edit_tools(profile, |text| tool_list::add(text, &[id.into()])).unwrap();
    }
}

#[test]
fn bundled_profiles_read_and_expand_without_touching_the_disk() {
    let home = Fixture::with(&[]);
    let listed = home.library.list().unwrap();
    assert_eq!(listed[0].name, "default");
    for summary in listed {
        let profile = home.library.read(&summary.name).unwrap();
        assert_eq!(home.library.expand(&profile.instructions).unwrap().unknown_includes, [""; 0]);
        assert!(summary.tools.contains(&"idle_do_nothing".to_owned()), "{}", summary.name);
    }
    assert_eq!(fs::read_dir(&home.folder).unwrap().count(), 0);
}

#[test]
fn editing_a_bundled_profile_keeps_its_other_files_and_deleting_resets_it() {
    let home = Fixture::with(&[]);
    let original = home.library.read("default").unwrap();
    home.tick("default", "extra");
    let edited = home.library.read("default").unwrap();
    assert_eq!((edited.origin, &edited.greeting), (Origin::Edited, &original.greeting));
    assert_eq!(edited.tools, format!("{}extra\n", original.tools));

    let ticket = home.library.delete("default").unwrap();
    assert_eq!(home.library.read("default").unwrap(), original);
    home.library.restore(&ticket).unwrap();
    assert_eq!(home.library.read("default").unwrap(), edited);
}

#[test]
fn a_profile_without_tools_follows_the_default_until_it_is_ticked() {
    let home = Fixture::with(&[("profiles/default/tools.txt", "a\n"), ("profiles/bare/instructions.txt", "Hi")]);
    assert!(home.library.read("bare").unwrap().inherits_tools);
    assert_eq!(home.library.tool_ids("BARE").unwrap(), ["a"]);
    home.tick("bare", "b");
    assert_eq!(home.read("profiles/bare/tools.txt"), "a\nb\n");
    home.library.step("bare", Direction::Undo).unwrap();
    assert!(home.library.read("bare").unwrap().inherits_tools);
}

#[test]
fn an_empty_tools_file_means_no_tools() {
    let home = Fixture::with(&[("profiles/mute/tools.txt", "")]);
    assert_eq!(home.library.tool_ids("mute").unwrap(), [""; 0]);
}

#[test]
fn windows_line_endings_survive_a_tick() {
    let home = Fixture::with(&[("profiles/p/tools.txt", "# mine\r\na\r\n")]);
    home.tick("p", "b");
    assert_eq!(home.read("profiles/p/tools.txt"), "# mine\r\na\r\nb\r\n");
}

#[test]
fn neither_saving_nor_undoing_overwrites_an_outside_edit() {
    let home = Fixture::with(&[("profiles/p/instructions.txt", "one")]);
    home.library.save("p", Instructions, "one", "two").unwrap();
    home.write("profiles/p/instructions.txt", "theirs");
    assert_eq!(home.library.save("p", Instructions, "two", "three").unwrap_err().code, Code::EditConflict);
    assert!(!home.library.can_step("p", Direction::Undo));
    assert_eq!(home.library.step("p", Direction::Undo).unwrap_err().code, Code::EditConflict);
    assert_eq!(home.read("profiles/p/instructions.txt"), "theirs");
}

#[test]
fn a_stretch_of_typing_is_one_step_to_undo() {
    let home = Fixture::with(&[("profiles/p/instructions.txt", "")]);
    home.library.save("p", Greeting, "", "Hi").unwrap();
    home.library.save("p", Instructions, "", "Be").unwrap();
    home.library.save("p", Instructions, "Be", "Be kind").unwrap();
    home.library.step("p", Direction::Undo).unwrap();
    let undone = home.library.read("p").unwrap();
    assert_eq!((undone.instructions.as_str(), undone.greeting.as_str()), ("", "Hi"));
    home.library.step("p", Direction::Redo).unwrap();
    assert_eq!(home.read("profiles/p/instructions.txt"), "Be kind");
}

#[test]
fn any_name_can_be_created_duplicated_and_renamed() {
    let home = Fixture::with(&[("profiles/p/voice.txt", "Serena")]);
    let name = home.library.create("  ../날씨: 100% ", Some("p")).unwrap();
    assert_eq!(name, "../날씨: 100%");
    assert_eq!(home.library.create("P", None).unwrap_err().code, Code::ProfileExists);
    assert_eq!(home.library.create(" ", None).unwrap_err().code, Code::ProfileNameInvalid);
    assert_eq!(home.library.rename(&name, "Default").unwrap_err().code, Code::ProfileExists);
    home.library.rename(&name, "météo").unwrap();
    home.library.rename("me\u{301}te\u{301}o", "Météo").unwrap();
    assert_eq!(home.read("profiles/Météo/voice.txt"), "Serena");
}

#[test]
fn includes_expand_once_and_stay_inside_the_prompts_folder() {
    let home = Fixture::with(&[
        ("prompts/default_prompt.txt", "Mine.\r\n[moods/glad]\r\n"),
        ("prompts/moods/glad.txt", "Be glad."),
        ("secret.txt", "no"),
    ]);
    let expanded = home.library.expand(" [Default_Prompt] \n[moods/glad]\n[nope]\n[../secret]\nSay [hi].").unwrap();
    assert_eq!(expanded.text, "Mine.\n[moods/glad]\nBe glad.\n[nope]\n[../secret]\nSay [hi].");
    assert_eq!(expanded.unknown_includes, ["nope"]);
}

#[test]
fn one_unreadable_profile_does_not_hide_the_others() {
    let home = Fixture::with(&[("profiles/bad/tools.txt", "a\0")]);
    let listed = home.library.list().unwrap();
    let problems: Vec<_> = listed.iter().filter_map(|p| Some((p.name.as_str(), p.problem.as_ref()?.code))).collect();
    assert_eq!(problems, [("bad", Code::FileNotText)]);
}
