// The host decodes text, which spares the module the tables of every Asian character set.
#include <emscripten/val.h>

#include "records/encoding.h"

namespace flipfive::records {

std::string to_utf8(std::string_view bytes, const char* charset) {
  using emscripten::val;
  val options = val::object();
  options.set("ignoreBOM", true);  // keeps it, as iconv does
  const auto view = emscripten::typed_memory_view(bytes.size(), bytes.data());
  const val decoder = val::global("TextDecoder").new_(val(charset), options);
  // Embind copies bytes in whole, but would encode a string one character at a time.
  return val::global("TextEncoder")
      .new_()
      .call<std::string>("encode", decoder.call<val>("decode", view));
}

}  // namespace flipfive::records
