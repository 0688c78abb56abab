//! One row for each student, from the downloads of four course sites.

use std::fs;

use crate::class::{Class, Marked, OWN_FORMULA, WRONG, Work};

fn right() -> Vec<u8> {
    Work::with_body(OWN_FORMULA).zipped()
}

fn wrong() -> Vec<u8> {
    Work::with_body(WRONG).zipped()
}

/// Each row's name, mark, id and lateness.
fn rows(marked: &Marked) -> Vec<String> {
    let row = |name: &String| {
        let (marks, [_, id, late]) = marked.row(name);
        format!("{name}|{}|{id}|{late}", marks[0])
    };
    marked.rows.keys().map(row).collect()
}

/// The download gives the same rows as a zip, unpacked, and as a zip alone in a folder.
#[track_caller]
fn gives(download: Work, wanted: &[&str]) {
    let class = Class::new();
    class.zip("download.zip", download.clone());
    class.folder("../unpacked", download);
    for dir in ["class/download.zip", "unpacked", "class"] {
        let grade = class.command(&format!("{dir} --lessons 1 --csv marks.csv"));
        assert_eq!(rows(&class.marked_by(grade)), wanted, "{dir}");
    }
}

#[test]
fn moodle() {
    let download = Work::default()
        .file("Student Één_11_assignsubmission_file/work.zip", right())
        .file(
            "Student Één_11_assignsubmission_onlinetext/onlinetext.html",
            "",
        )
        .file("Student Two_12_assignsubmission_file_my_work.zip", wrong())
        .file(
            "Student Three_13_assignsubmission_onlinetext_/onlinetext.html",
            "",
        );
    gives(
        download,
        &[
            "Student Three||13|",
            "Student Two|6|12|",
            "Student Één|7|11|",
        ],
    );
}

#[test]
fn canvas() {
    let lesson = Work::with_body(OWN_FORMULA).inside("lessons/01-types");
    let loose = lesson.clone().inside("src").and(lesson.inside("drills"));
    let download = (loose
        .renamed(|name| format!("onestudent_21_900_{}", name.replace(".rs", "-1.rs"))))
    .file("twostudent_LATE_22_1000_work-1.zip", wrong())
    .file("twostudent_22_999_work.zip", right())
    .file("threestudent_23_text.html", "")
    .file("LATE_anon_a1B2c_901_work.zip", right());
    let wanted = [
        "anon_a1B2c|7|anon_a1B2c|yes",
        "onestudent|7|21|",
        "threestudent||23|",
        "twostudent|6|22|yes",
    ];
    gives(download, &wanted);
}

#[test]
fn blackboard() {
    let receipt = "Name: Student One (s_one)\r\nAssignment: Week_1\r\n";
    let download = Work::default()
        .file("Week_1_s_one_attempt_2026-10-01-09-00-00.txt", receipt)
        .file("Week_1_s_one_attempt_2026-10-01-09-00-00_work.zip", right())
        .file("Week_1_s_one_attempt_2026-10-02-08-00-00.txt", receipt)
        .file("Week_1_s_one_attempt_2026-10-02-08-00-00_work.zip", wrong())
        .file("Week_1_s_one_attempt_2026-10-03-08-00-00.txt", receipt)
        .file("Week_1_s2_poging_2026-10-01-09-00-00_work.zip", right());
    gives(download, &["Student One|6|s_one|", "s2|7|s2|"]);
}

#[test]
fn gradescope() {
    let list = "---
submission_1:
  :submitters:
  - :name: Student One
    :sid: '0031'
    :email: one@example.com
  - :name: Student Two
    :sid:
    :email: two@example.com
  :created_at: 2026-10-01 09:00:00.000000000 Z
  :history: []
";
    let download = (Work::with_body(OWN_FORMULA).under("submission_1"))
        .and(Work::with_body(WRONG).under("submission_2"))
        .file("submission_metadata.yml", list);
    let wanted = [
        "Student One|7|0031|",
        "Student Two|7|two@example.com|",
        "submission_2|6||",
    ];
    gives(download.under("assignment_7_export"), &wanted);
}

#[test]
fn a_folder_and_an_older_zip_of_one_name_are_one_student_but_namesakes_are_two() {
    let class = Class::new();
    class.folder("one", Work::with_body(OWN_FORMULA));
    class.put("one.zip", Work::with_body(WRONG).zipped_in(2001, |_| {}));
    class.put("two_1_5_work.zip", right());
    class.put("two_2_6_work.zip", wrong());
    let marked = class.mark("--lessons 1 --feedback back");
    marked.has("one", &[7], "was marked, and not one.zip/lessons/01-types");
    assert!(
        marked
            .table
            .contains("two (1)   7      7\ntwo (2)   6      6"),
        "{}",
        marked.table
    );
    assert_eq!(fs::read_dir(class.beside("back")).unwrap().count(), 3);
}
