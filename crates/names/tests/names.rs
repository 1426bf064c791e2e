use fastrand::Rng;
use lapilli_names::*;

#[test]
fn a_name_is_one_line_with_nothing_hidden() {
    for (typed, name) in [
        ("  Ana \u{a0}\tRuiz\r\n", "Ana Ruiz"),
        ("\u{feff}Ka\u{ad}vya\u{202e}\0", "Kavya"),
        ("Ben\u{3164}Lee \u{200d}", "Ben Lee"),
        ("<b>=1+1</b>", "<b>=1+1</b>"),
    ] {
        assert_eq!(clean(typed), name);
    }
    for name in ["👩\u{200d}🚀", "❤\u{fe0f}", "علی\u{200c}رضا", "கயல்"] {
        assert_eq!(clean(name), name);
    }
}

#[test]
fn a_name_that_looks_blank_is_empty() {
    let blanks = "\u{3164}\u{2800}\u{115f}\u{1160}\u{ffa0}\u{200b}\u{200c}\u{200d}\u{fe0f}\
        \u{34f}\u{180e}\u{17b4}\u{2063}\u{e0041}\u{1d159}\u{3000}\u{ad}\n";
    for blank in blanks.chars() {
        assert_eq!(clean(&blank.to_string()), "", "{blank:?}");
    }
    assert_eq!(clean(&blanks.repeat(9)), "");
    assert_eq!(clean(&("\u{200d}".repeat(40) + "A")), "");
    assert_eq!(distinct("\u{3164}", ["", "Sam"]), "");
}

#[test]
fn a_long_name_is_shortened_visibly_and_between_letters() {
    assert_eq!(clean(&"é".repeat(32)), "é".repeat(32));
    assert_eq!(clean(&"é".repeat(33)), "é".repeat(31) + "…");
    assert_eq!(clean_within("Ana Ruiz", 5), "Ana…");
    let family = "👨\u{200d}👩\u{200d}👧";
    for letter in ["கொ", "ஸ்ரீ", "க்ஷி", "e\u{301}", "🇮🇹", family] {
        for lead in 0..6 {
            let lead = "x".repeat(lead);
            let fitting = (LONGEST_NAME - 1 - lead.len()) / letter.chars().count();
            assert_eq!(
                clean(&format!("{lead}{}", letter.repeat(40))),
                format!("{lead}{}…", letter.repeat(fitting))
            );
        }
    }
}

#[test]
fn case_and_what_cannot_be_seen_make_no_difference() {
    for (one, other) in [
        ("ÁNGEL", " ángel"),
        ("Strauß", "STRAUSS"),
        ("ΟΔΥΣΣΕΥΣ", "οδυσσευς"),
        ("Sam", "Sa\u{200d}m"),
    ] {
        assert!(same(one, other), "{one}");
    }
    assert!(!same("Ángel", "Angel"));
}

#[test]
fn namesakes_are_numbered() {
    assert_eq!(distinct("Sam", ["Ana"]), "Sam");
    assert_eq!(distinct("sam", ["Sam", "SAM (2)"]), "sam (3)");
    let long = "é".repeat(32);
    assert_eq!(distinct(&long, [&*long]), "é".repeat(27) + "… (2)");
}

#[test]
fn any_text_is_cleaned_once_and_for_all() {
    let characters: Vec<_> = "aZß …கொ்ஷ👩🇮\n\u{301}\u{200d}\u{fe0f}\u{202e}\u{3164}\u{600}"
        .chars()
        .collect();
    let mut rng = Rng::with_seed(1);
    for _ in 0..5_000 {
        let typed: String = (0..rng.usize(..60))
            .filter_map(|_| rng.choice(&characters))
            .collect();
        let name = clean(&typed);
        assert!(name.chars().count() <= LONGEST_NAME, "{typed:?}");
        assert_eq!(clean(&name), name, "{typed:?}");
        let namesake = distinct(&typed, [&*name]);
        assert_eq!(clean(&namesake), namesake);
        assert!(name.is_empty() || !same(&namesake, &name), "{typed:?}");
    }
}
