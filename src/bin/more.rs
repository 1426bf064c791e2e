fn main() {
    terni_lapilli::start_more();
}
