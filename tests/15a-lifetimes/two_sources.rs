use super::*;
use kit::case;

const QUERY: &str = "P2=7&seed=5&P1=3";

fn heap_labels() -> Labels {
    let pairs = [("P1", "First heap"), ("P2", "Second heap")];
    Labels::from(pairs.map(|(name, label)| (name.into(), label.into())))
}

#[test]
fn two_sources() {
    let keeping = case(format!(
        "The labels for {QUERY}, after the query is dropped:"
    ));
    let labels = heap_labels();
    let kept: Vec<&str> = {
        let query = String::from(QUERY);
        let rows: Vec<(&str, &str)> = labelled(&query, &labels);
        rows.into_iter().map(|(label, _)| label).collect()
    };
    keeping.yours(kept).expect(["Second heap", "First heap"]);

    let keeping = case(format!(
        "The values in {QUERY}, after the labels are dropped:"
    ));
    let query = String::from(QUERY);
    let kept: Vec<&str> = {
        let labels = heap_labels();
        let rows: Vec<(&str, &str)> = labelled(&query, &labels);
        rows.into_iter().map(|(_, value)| value).collect()
    };
    keeping.yours(kept).expect(["7", "3"]);
}
