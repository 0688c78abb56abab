fn main() {
    println!("You are in lessons/. Go up one folder (cd ..) and type the same command there.");
}
