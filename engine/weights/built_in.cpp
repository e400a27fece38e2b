#include "weights/built_in.h"

// The assembler includes the files, since GCC before 15 has no #embed.
asm(".text\n"
    "flipfive_othello: .incbin \"" OTHELLO_WEIGHTS
    "\"\n"
    "flipfive_row: .incbin \"" ROW_WEIGHTS
    "\"\n"
    "flipfive_end: .byte 0\n"
    ".balign 16\n");

namespace flipfive {

extern const uint8_t kOthello[] asm("flipfive_othello");
extern const uint8_t kRow[] asm("flipfive_row");
extern const uint8_t kEnd[] asm("flipfive_end");

std::span<const uint8_t> built_in_weights(const Variant& variant) {
  return variant.is_othello() ? std::span(kOthello, kRow) : std::span(kRow, kEnd);
}

}  // namespace flipfive
