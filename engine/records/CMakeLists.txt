add_library(records
  board_text.cpp draft.cpp encoding.cpp fields.cpp ggf.cpp move_list.cpp move_text.cpp offsets.cpp
  pgn_reader.cpp pgn_writer.cpp properties.cpp psq.cpp reader.cpp record.cpp replay.cpp
  rule_names.cpp sgf_reader.cpp sgf_writer.cpp text_parser.cpp variant_choice.cpp writer.cpp
  wthor.cpp)
target_link_libraries(records PUBLIC rules)

# In WebAssembly the bindings supply `to_utf8`, from the host's TextDecoder.
if(NOT EMSCRIPTEN)
  find_package(Iconv REQUIRED)
  target_sources(records PRIVATE charset_iconv.cpp)
  target_link_libraries(records PRIVATE Iconv::Iconv)
endif()
