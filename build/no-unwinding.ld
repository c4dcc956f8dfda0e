/* A panic ends the program, so Rust's code needs no unwind tables. The unwinder keeps its own, or a backtrace would abort. */
SECTIONS {
  /DISCARD/ : { *.rcgu.o(.eh_frame) }
} INSERT AFTER .text;
