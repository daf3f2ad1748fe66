use queens::Export;
use queens::ExportLanguage::Json;
use serde_json::{Value, json};

use super::support::{PACKED, PLAIN, UNIQUE, UNIQUE_PACKED, export, oracle};

fn parse(size: usize, form: (bool, bool)) -> Value {
    serde_json::from_str(&export(Json, &[size], form)).unwrap()
}

#[test]
fn it_says_how_it_was_made() {
    let six = parse(6, UNIQUE);
    assert_eq!(six["solutions"], json!([[2, 4, 6, 1, 3, 5]]));
    assert_eq!(
        (&six["n"], &six["unique"], &six["first_column"]),
        (&json!(6), &json!(true), &json!(1))
    );
    assert_eq!(six["counts"][28]["count"], "2564269152506723832");
    assert_eq!(six["counts"][8]["source"], "computed");
    assert_eq!(six["command"], "queens table --emit json --solutions 6 --unique --out FILE");

    let counts = Export::new(Json).build().unwrap().to_string();
    let counts: Value = serde_json::from_str(&counts).unwrap();
    assert_eq!((&counts["counts"], counts.get("solutions")), (&six["counts"], None));
}

#[test]
fn several_sizes_each_have_the_fields_of_one() {
    for form in [PLAIN, PACKED] {
        let both: Value = serde_json::from_str(&export(Json, &[6, 4], form)).unwrap();
        let alone = [4, 6].map(|size| {
            let Value::Object(mut fields) = parse(size, form) else { panic!() };
            fields.retain(|key, _| both.get(key).is_none());
            fields
        });
        assert_eq!(both["tables"], json!(alone));
        assert_eq!(alone[1]["n"], 6);
    }
}

#[test]
fn columns_count_from_one() {
    for size in [0, 3, 7] {
        let mut expected = oracle(size, false);
        expected.iter_mut().flatten().for_each(|column| *column += 1);
        assert_eq!(parse(size, PLAIN)["solutions"], json!(expected));
    }
}

/// Users keep these bytes in their own source, so they may never change. This is the example that
/// the manual works out: the records 0 2 4 1 and 1 4 2 0, at three bits a column.
#[test]
fn the_packed_format_is_fixed() {
    let packed = json!({"version": 1, "bits": 3, "classes": [1, 0, 1, 0], "hex": "10130a"});
    assert_eq!(parse(5, PACKED)["packed"], packed);
    assert_eq!(parse(5, UNIQUE_PACKED)["packed"]["classes"], json!([0, 0, 0, 2]));
    assert_eq!(parse(12, PACKED)["packed"]["hex"].as_str().unwrap().len(), 2 * 9829);
}
