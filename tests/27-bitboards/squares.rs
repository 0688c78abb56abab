use kit::call;

#[test]
fn squares() {
    call!(squares![3]).expect(0b1000_u64);
    call!(squares![0, 2]).expect(0b101_u64);
    call!(squares![]).expect(0_u64);
    call!(squares![1, 1])
        .note("A set holds a square only once. Join with |, not with +.")
        .expect(0b10_u64);
    call!(size_of_val(&squares![1]))
        .note("The answer must be a u64. Begin with 0_u64.")
        .expect(8);
    let row = 7;
    call!(squares![8 * row + 7, 0]).expect(1_u64 << 63 | 1);
}
