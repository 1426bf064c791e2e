mod in_rooms;
mod one_seat;
