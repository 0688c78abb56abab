// like python input()
fn input(prompt: &str) -> String {
    println!("{}", prompt);
    let mut line = String::new();
    match std::io::stdin().read_line(&mut line) {
        Ok(0) | Err(_) => return "EOF".to_string(),
        Ok(_) => {}
    }
    let line2 = line.trim().to_string();
    line2.to_lowercase()
}

fn remove_numbers(nums: &[usize], g: usize, ans: &str) -> Vec<usize> {
    let mut new_nums = Vec::new();
    for item in nums.iter() {
        if ans == "higher" && *item > g {
            new_nums.push(*item);
        }
        if ans == "lower" && *item < g {
            new_nums.push(*item);
        }
    }
    new_nums
}

fn main() {
    let mut nums = Vec::new();
    for i in 1..101 {
        nums.push(i);
    }
    let mut guesses = Vec::new();
    let mut done = 0;
    while done == 0 {
        let g = nums[nums.len() / 2];
        guesses.push(g);
        let ans = input(&format!("Is it {}?", g));
        //println!("{:?}", nums);
        if ans == "EOF" {
            done = 1;
        } else if ans == "yes" {
            println!("Got it in {}", guesses.len());
            done = 1;
        } else if ans == "higher" || ans == "lower" {
            nums = remove_numbers(&nums, g, &ans);
            if nums.is_empty() {
                println!("That is impossible");
                done = 1;
            }
        } else {
            guesses.pop(); // doesnt count
        }
    }
}
