//! A link shows the same run in every release. The browser tests check the same fixture.
//!
//! The pins are this crate's own output, recorded once. A failure here means that published links
//! have changed: mend the code, not the fixture.

mod common;

use common::{assert_all_within, fixture, read};
use serde_json::Value as Json;
use ucb_demo::{
    demo::api,
    named::Named,
    settings::{Draft, Preset, Settings, Value},
};

fn pins() -> Vec<Json> {
    read(&fixture("links"))
}

fn decode(text: &str) -> String {
    let mut parts = text.split('%');
    let mut plain = parts.next().unwrap().to_string();
    for part in parts {
        plain.push(u8::from_str_radix(&part[..2], 16).unwrap().into());
        plain.push_str(&part[2..]);
    }
    plain
}

fn open(link: &str) -> api::RunReport {
    let pairs = link.split('&').map(|pair| pair.split_once('=').unwrap());
    let draft = Draft::from_pairs(pairs.map(|(name, value)| (name, Value::Text(decode(value))))).unwrap();
    api::run(&Settings::parse(&draft).unwrap()).unwrap()
}

#[test]
fn every_pinned_link_gives_its_pulls_and_rewards() {
    for pin in pins() {
        let run = open(pin["link"].as_str().unwrap());
        let pulls: Vec<String> = run.pulls.iter().map(u8::to_string).collect();
        assert_eq!(pulls.join(","), pin["pulls"], "{}", pin["link"]);
        // Conditioned rewards pass through the platform's exp and log.
        assert_all_within(&run.rewards[..5], &read::<Vec<f64>>(&pin["firstRewards"]), 1e-9);
    }
}

#[test]
fn every_preset_is_pinned() {
    let pins = pins();
    for preset in Preset::ALL {
        let link = format!("preset={}", preset.name());
        assert!(pins.iter().any(|pin| pin["link"] == link), "{link}");
    }
}

#[test]
fn neighbouring_seeds_give_different_runs() {
    assert_ne!(open("seed=42&horizon=1000").pulls, open("seed=43&horizon=1000").pulls);
}
