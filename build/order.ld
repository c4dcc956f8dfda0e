/* Linux brings code into memory 64 kB at a time, so code that runs together is kept together.
   A pattern that matches nothing does no harm, and whatever is not named here stays in .text. */
SECTIONS {
  .text.grouped : {
    /* Reports of faults, and the commands that print. */
    *(.text.*backtrace* .text.*gimli* .text.*addr2line* .text.*rustc_demangle* .text.*miniz_oxide*)
    *(.text.*clap_complete* .text.*clap_mangen* .text.*roff* .text.*clap_builder6output* .text.*clap_builder5error*)
    *(.text.*chess*commands* .text.*chess*plain* .text.*chess*uci* .text.*chess*outside* .text.*3sys7process*)
    /* Files that players bring. */
    *(.text.*encoding_rs* .text.*toml_*)
    *(.text.*chess*pgn* .text.*chess*review*)
    *(.text.*chess*editor*)
    *(.text.*chess*computer*)
    *(.text.*chess*)
    *(.text.*hangman*)
    *(.text.*jigsaw*)
    *(.text.*tetris*)
    *(.text.*jiff*)
    *(.text.*5slice4sort*)
    *(.text.*btree*)
    *(.text.*serde*)
    *(.text.*clap*)
  }
} INSERT BEFORE .text;
