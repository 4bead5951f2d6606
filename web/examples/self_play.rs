//! The native half of `cargo xtask web --bench`: `self_play RULES LEVEL SEED PLIES NODES`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [rules, level, seed, plies, nodes] = &arguments[..] else {
        return Err("give rules, a level, a seed, plies and nodes".into());
    };
    let nodes = Some(nodes.parse()?);
    let moves =
        baghchal_web::self_play(rules, level.parse()?, seed.parse()?, plies.parse()?, nodes)?;
    println!("{moves}");
    Ok(())
}
