use std::io::Write;

// like python input()
fn input(prompt: String) -> String {
    println!("{}", prompt);
    let mut line = String::new();
    match std::io::stdin().read_line(&mut line) {
        Ok(0) | Err(_) => return "EOF".to_string(),
        Ok(_) => {}
    }
    let line2 = line.trim().to_string();
    let line3 = line2.to_lowercase().to_string();
    return line3.clone();
}

fn remove_numbers(nums: Vec<usize>, g: usize, ans: String) -> Vec<usize> {
    let mut new_nums = Vec::new();
    for i in 0..nums.len() {
        if ans == "higher".to_string() && nums[i] > g {
            new_nums.push(nums[i]);
        }
        if ans == "lower".to_string() && nums[i] < g {
            new_nums.push(nums[i]);
        }
    }
    return new_nums;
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
        let ans = input(format!("Is it {}?", g));
        //println!("{:?}", nums);
        if ans.clone() == "EOF" {
            done = 1;
        } else if ans.clone() == "yes" {
            println!("Got it in {}", guesses.len());
            done = 1;
        } else if ans.clone() == "higher" || ans.clone() == "lower" {
            nums = remove_numbers(nums.clone(), g, ans.clone());
            if nums.len() == 0 {
                println!("That is impossible");
                done = 1;
            }
        } else {
            guesses.pop(); // doesnt count
        }
    }
}
