//! Lists as people type them and as school systems export them.

use fastrand::Rng;
use lapilli_tournament::ClassList;

fn names(text: &str) -> String {
    ClassList::read(text).names().join("|")
}

const EXPORTS: [&str; 17] = [
    "ID,Last,First,Grade\n7,Okafor,Ben,4\n8,Ruiz,Ana,4",
    "Name\tGender\tSEN\nBen Okafor\tM\tDyslexia\nAna Ruiz\tF\t\n",
    "Legal Surname\tLegal Forename\tReg\tDOB\nOkafor\tBen\t4B\t02/03/2016\nRuiz\tAna\t4B\t11/12/2015",
    "First name,Last name,Email address,Groups\nBen,Okafor,ben@school.example,Red\nAna,Ruiz,,Blue",
    "sourcedId,username,familyName,givenName,middleName\nu1,bokafor,Okafor,Ben,Chidi\nu2,aruiz,Ruiz,Ana,",
    "Hill School,,\nClass name:,4B,\n,,\nStudent ID,Student Name,Notes\n17,Ben Okafor,\"Asthma, see\nnurse\"\n18,Ana Ruiz,\nTotal: 2,,",
    "Parent's name\tChild\tAllergies\nJoy Okafor\tBen Okafor\tNuts\nLuz Ruiz\tAna Ruiz\t",
    "House\tStudent\nRed\tBen Okafor\nRed\tAna Ruiz",
    "Listado de alumnos;;;\nN.º;Apellido 1;Nombre;Observaciones\n1;Okafor;Ben;TDAH, repite\n2;Ruiz;Ana;",
    "Alumno/a;Sexo;Fecha de nacimiento\nBen Okafor;H;02/03/2016\nAna Ruiz;M;11/12/2015",
    "\"Cognome\";\"Nome\";\"Codice fiscale\";\"DSA\"\n\"Okafor\";\"Ben\";\"KFRBNE16\";\"Sì\"\n\"Ruiz\";\"Ana\";\"RZUNAA15\";\"No\"",
    "வ.எண்\tதந்தை பெயர்\tமாணவர் பெயர்\tபாலினம்\n1\tசெல்வம்\tBen Okafor\tஆண்\n2\tமணி\tAna Ruiz\tபெண்",
    "Ben Okafor\tStudent\nAna Ruiz\tStudent",
    "Ben Okafor\tStudent\nAna Ruiz\tCaptain",
    "Chess club\n1041,M,ben@school.example,Ben Okafor,Dyslexia\n1042,F,ana@school.example,Ana Ruiz,",
    "Ben Okafor, ben@school.example\nAna Ruiz, ana@school.example",
    "Chess club\n1. Ben Okafor <ben@school.example>\n2. Ana Ruiz",
];

#[test]
fn only_the_names_come_out_of_a_schools_export() {
    for export in EXPORTS {
        for saved in [
            export.to_owned(),
            format!("\u{feff}{}\r\n\r\n", export.replace('\n', "\r\n")),
            export.replace('\n', "\r"),
        ] {
            assert_eq!(names(&saved), "Ben Okafor|Ana Ruiz", "{saved:?}");
        }
    }
}

#[test]
fn a_surname_and_a_comma_stay_one_name() {
    for list in [
        "Okafor, Ben\nde la Cruz, Ana María",
        "Okafor, Ben,\nde la Cruz, Ana María,",
        "Name\n1. Okafor, Ben\n2. de la Cruz, Ana María",
        "\"Okafor, Ben\",M\n\"de la Cruz, Ana María\",F",
        "Okafor, Ben\tM\nde la Cruz, Ana María\tF",
        "Apellidos y nombre;Sexo\nOkafor, Ben;H\nde la Cruz, Ana María;M",
    ] {
        assert_eq!(names(list), "Okafor, Ben|de la Cruz, Ana María", "{list}");
    }
    assert_eq!(
        names("Sam\nOkafor, Ben\nRuiz, Ana\nWu, Cy\nLee, Di, asthma"),
        "Sam|Okafor, Ben|Ruiz, Ana|Wu, Cy|Lee, Di"
    );
    assert_eq!(
        names("Al, Boy\nBo, Boy\nCy, Boy\nDi, Girl\nEm, Girl"),
        "Al|Bo|Cy|Di|Em"
    );
    for list in [
        "Name, Notes\nBen, Dyslexia\nAna, Asthma",
        "Ben, M\nAna, F",
        "Ben,Dyslexia\nAna,Asthma",
        "Ben, Male, Dyslexia\nAna, Female, None",
        "Ben\t\nAna\tAsthma",
        "Ben\tDyslexia\nAna",
        "Ben\tPrefers a short name\nAna\t",
    ] {
        assert_eq!(names(list), "Ben|Ana", "{list}");
    }
}

fn assert_all_read(lists: &[&str], read: &str) {
    for list in lists {
        assert_eq!(names(list), read, "{list:?}");
    }
}

const THREE: &str = "Ben Okafor|Amy Li|Sam Roy";

#[test]
fn what_follows_a_whole_name_and_a_comma_is_a_note() {
    let lists = [
        "Ben Okafor, Dyslexia\nAmy Li, ADHD\nSam Roy, EAL",
        "Ben Okafor, Male\nAmy Li, Female\nSam Roy, Male",
        "Name\n1. Ben Okafor, Dyslexia\n2. Amy Li, ADHD\n3. Sam Roy",
    ];
    assert_all_read(&lists, THREE);
    assert_eq!(
        names("ben okafor, dyslexia\namy li, adhd"),
        "ben okafor|amy li"
    );
    let surnames = "Okafor, Ben\nvan der Berg, Tom\nLloyd Webber, Jo";
    assert_eq!(names(surnames), surnames.replace('\n', "|"));
}

#[test]
fn a_heading_is_believed_after_a_column_of_notes() {
    for heading in [
        "SEN Status\tStudent\tForm",
        "Need\tStudent Name/ID\tForm",
        "Need\tName & ID\tForm",
        "Medical notes\tPreferred name\tForm",
        "Class\tSeven\tB\nNeed\tPupil name\tForm",
    ] {
        let rows = "Dyslexia\tBen Okafor\t7B\nADHD\tAmy Li\t7B\nNut allergy\tSam Roy\t7B";
        assert_eq!(names(&format!("{heading}\n{rows}")), THREE, "{heading}");
    }
    let lists = [
        "Need\tStudent\nDyslexia\tBen\nADHD\tAmy",
        "Medical notes\tStudent\nNut allergy\tBen\nMild asthma\tAmy",
    ];
    assert_all_read(&lists, "Ben|Amy");
}

#[test]
fn a_note_is_no_heading() {
    let lists = [
        "Ben Okafor\tADHD\nAmy Li\tPreferred name\nSam Roy\tDyslexia",
        "Ben Okafor\tPreferred name\nAmy Li\tADHD\nSam Roy\tDyslexia",
        "Ben Okafor\nAmy Li\tPreferred name\nSam Roy\tDyslexia",
        "Ben Okafor\tStudent\nAmy Li\tADHD\nSam Roy\tDyslexia",
    ];
    assert_all_read(&lists, THREE);
    assert_eq!(names("Ben\tADHD\nAmy\tLast name\nSam\tEAL"), "Ben|Amy|Sam");
}

#[test]
fn runs_of_spaces_part_columns() {
    let lists = [
        "Name    Gender    SEN\nBen Okafor    M    Dyslexia\nAmy Li    F\nSam Roy    M    EAL, ADHD",
        "Ben Okafor  M\r\nAmy Li      F\r\nSam Roy     M",
        "SEN    Name\nEAL    Ben Okafor\n    Amy Li\nADHD    Sam Roy",
        "Ben Okafor    Dyslexia\nAmy Li\nSam Roy",
        "Ben  Okafor\nAmy Li\nSam Roy",
        "1.  Ben Okafor\n2.  Amy Li\n3.  Sam Roy",
    ];
    assert_all_read(&lists, THREE);
    assert_eq!(
        names("Okafor, Ben    M\nLi, Amy    F"),
        "Okafor, Ben|Li, Amy"
    );
}

#[test]
fn a_first_pupil_without_a_note_is_no_title() {
    let lists = [
        "Ben Okafor\nAmy Li\tADHD\nSam Roy\tEAL",
        "Ben Okafor\nAmy Li, ADHD\nSam Roy, EAL",
        "Chess club\nBen Okafor\tM\tEAL\nAmy Li\tF\tADHD\nSam Roy\tM\tEAL",
        "Chess club\n7\tBen Okafor\n8\tAmy Li\n9\tSam Roy",
    ];
    assert_all_read(&lists, THREE);
}

#[test]
fn one_line_lists_people_or_is_one_record() {
    assert_eq!(names("Ana, Ben, Cleo, Dev, Eli"), "Ana|Ben|Cleo|Dev|Eli");
    let lists = [
        "Ben Okafor, Amy Li, Sam Roy",
        "Ben Okafor <b@example.org>; Amy Li <a@example.org>; Sam Roy <s@example.org>;",
    ];
    assert_all_read(&lists, THREE);
    let recipients = "Okafor, Ben <b@example.org>; Li, Amy <a@example.org>";
    assert_eq!(names(recipients), "Okafor, Ben|Li, Amy");
    let records = [
        "Ben Okafor\tM\tDyslexia",
        "Ben Okafor,M,Dyslexia",
        "Ben Okafor, Dyslexia",
        "Ben Okafor, Dyslexia, Asthma",
        "Ben Okafor; Nut allergy; Free meals",
    ];
    assert_all_read(&records, "Ben Okafor");
    assert_all_read(&["Ben, Male, Dyslexia", "Ben, ADHD, Asthma"], "Ben");
    assert_eq!(names("Okafor, Ben"), "Okafor, Ben");
}

#[test]
fn a_forms_question_and_a_gradebooks_own_rows_are_no_players() {
    for question in [
        "What is your name?",
        "What's your full name?",
        "¿Cuál es tu nombre?",
        "Come ti chiami?",
        "உங்கள் பெயர் என்ன?",
    ] {
        assert_eq!(names(&format!("{question}\nBen\nAmy")), "Ben|Amy");
        let form = format!("Timestamp,Any needs?,{question}\n9:01,EAL,Ben\n9:02,ADHD,Amy");
        assert_eq!(names(&form), "Ben|Amy", "{question}");
    }
    let canvas = "Student,ID,Section,Quiz (12)\n    Points Possible,,,10\n\
        \"Okafor, Ben\",1,7B,8\n\"Li, Amy\",2,7B,9\n\"Student, Test\",3,7B,";
    assert_eq!(names(canvas), "Okafor, Ben|Li, Amy");
}

#[test]
fn typed_lists_are_read() {
    for (typed, read) in [
        (
            "Ana\r\n\r\n  Ben \u{a0}Lee \n\t\n\u{3164}\nCy",
            "Ana|Ben Lee|Cy",
        ),
        (
            "1. Ana\n2) Ben\n(3) Cy\n#4 Di\n5 - Ed\n6.Flo\n7.\n• Gil",
            "Ana|Ben|Cy|Di|Ed|Flo|Gil",
        ),
        ("1 Ana\n2 Ben\n3 Cy", "Ana|Ben|Cy"),
        ("50 Cent\nAna\n=1+1\n-2+3\n🐯", "50 Cent|Ana|=1+1|-2+3|🐯"),
        ("12\n13", "12|13"),
        ("A\nB", "A|B"),
        ("Player 1\nPlayer 2", "Player 1|Player 2"),
        ("Student A\nBen", "Student A|Ben"),
        ("Ana\nPlayer", "Ana|Player"),
        ("Team one:\nAna\nBen", "Ana|Ben"),
        ("\"Ben \"\"B\"\" Lee\"\n\"Cy\nWu\"", "Ben \"B\" Lee|Cy Wu"),
        ("\"Ana\nBen\nCy", "\"Ana|Ben|Cy"),
        ("Sam\nsam\nSam\u{202e}", "Sam|sam (2)|Sam (3)"),
        ("பெயர்\nகயல்\nகயல்", "கயல்|கயல் (2)"),
        ("No\tName\n1\tAna\nNo\tName\n2\tBen", "Ana|Ben"),
    ] {
        assert_eq!(names(typed), read, "{typed}");
    }
    assert_eq!(names(&"é".repeat(50)), "é".repeat(31) + "…");
}

#[test]
fn a_tap_chooses_a_column_and_the_choice_outlasts_a_correction() {
    let text = "Red\tBen\tOkafor\nBlue\tAna\tRuiz";
    let mut list = ClassList::read(text);
    list.toggle_column(1);
    assert_eq!(list.names(), ["Red Ben", "Blue Ana"]);
    list.toggle_column(2);
    assert_eq!(list.names(), ["Ben Okafor", "Ana Ruiz"]);
    list.toggle_column(2);
    let is_name: Vec<_> = list.columns().iter().map(|it| it.is_name).collect();
    assert_eq!(is_name, [false, true, false]);
    let corrected = list.edited(&text.replace("Ben", "Benji"));
    assert_eq!(corrected.names(), ["Benji", "Ana"]);
    assert_eq!(list.edited("Cy\tADHD\nDi\t").names(), ["Cy", "Di"]);
}

#[test]
fn a_tap_brings_back_a_row() {
    let mut list = ClassList::read("Cy Wu\nNo\tName\n1\tAna");
    assert_eq!(list.left_out(), [(0, "Cy Wu".into()), (1, "Name".into())]);
    list.bring_back(0);
    assert_eq!(list.names(), ["Cy Wu", "Ana"]);
    assert_eq!(list.left_out(), [(1, "Name".into())]);
}

#[test]
fn names_that_were_read_come_back_as_they_were() {
    let names = ["Name", "Ruiz, Ana", "Ben \"B\" Lee", "Sam", "Sam (2)"].map(String::from);
    assert_eq!(ClassList::of_names(&names).names(), names);
    assert_eq!(ClassList::of_names(&names[3..]).text(), "Sam\nSam (2)\n");
}

#[test]
fn any_text_and_any_taps_give_clean_names() {
    let pieces = [
        "Name", "Student", "Ana", "கொ", "1.", "7", "a@b.c", "\"", ",", ", ", ";", "\t", "\n", "\n",
        ":", "(", "\u{2800}",
    ];
    let mut rng = Rng::with_seed(1);
    for _ in 0..3_000 {
        let text: String = (0..rng.usize(..30))
            .filter_map(|_| rng.choice(pieces))
            .collect();
        let mut list = ClassList::read(&text);
        list.toggle_column(rng.usize(..4));
        list.bring_back(rng.usize(..4));
        assert!(list.columns().iter().filter(|it| it.is_name).count() <= 2);
        for name in list.names() {
            assert!(!name.is_empty() && !name.contains('@'), "{text:?}");
            assert_eq!(lapilli_names::clean(&name), name);
        }
    }
}
