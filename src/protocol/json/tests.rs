use proptest::{prelude::*, test_runner::RngSeed};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Json, to_json};

fn any_json() -> impl Strategy<Value = Value> {
    const TEXT: &str = "(?s).{0,4}|[\"\\\\\\[{\0\n\u{7f}\u{122}\u{15c}a]{0,4}";
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        any::<u64>().prop_map(Value::from),
        any::<i16>().prop_map(|quarters| Value::from(f64::from(quarters) / 4.0)),
        TEXT.prop_map(Value::from),
    ];
    leaf.prop_recursive(3, 12, 3, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..3).prop_map(Value::from),
            prop::collection::vec((TEXT, inner), 0..3).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_written_is_ascii_that_serde_json_reads_back(value in any_json()) {
        let json = to_json(&value);
        prop_assert!(json.is_ascii());
        prop_assert_eq!(serde_json::from_str::<Value>(&json).unwrap(), value);
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Shape {
    Unit,
    Newtype((u8, String)),
    Struct {
        required: u32,
        optional: Option<bool>,
        #[serde(default)]
        inner: Vec<Shape>,
    },
}

#[test]
fn each_kind_of_variant_is_written_as_serde_json_does_and_reads_back() {
    let inner = vec![Shape::Unit, Shape::Newtype((1, "a".into()))];
    let shape = Shape::Struct { required: 1, optional: Some(true), inner };
    let json = to_json(&shape);
    assert_eq!(json, serde_json::to_string(&shape).unwrap());
    assert_eq!(Json::parse(&json).unwrap().read_exactly(), Some(shape));
}

#[test]
fn fields_come_in_any_order_and_only_an_exact_reading_minds_an_unknown_one() {
    let read = |fields: &str| {
        let text = format!(r#"{{"Struct":{{"required":0,"inner":[{{"Struct":{{{fields}}}}}]}}}}"#);
        let json = Json::parse(&text).unwrap();
        [json.read::<Shape>(), json.read_exactly()].map(|shape| shape.is_some())
    };
    assert_eq!(read(r#""required":1"#), [true, true]);
    assert_eq!(read(r#""inner":[],"optional":null,"required":1"#), [true, true]);
    assert_eq!(read(r#""required":1,"later":2"#), [true, false]);
    assert_eq!(read(r#""optional":true"#), [false, false]);
    assert_eq!(read(r#""required":1,"inner":null"#), [false, false]);
    assert_eq!(read(r#""required":1,"optional":7"#), [false, false]);
}
