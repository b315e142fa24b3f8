option(MARIENBAD_FUZZ "Link the fuzz targets with libFuzzer" OFF)

if(MARIENBAD_FUZZ)
  add_executable(fuzz fuzz/fuzz.c)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
else()
  add_executable(fuzz fuzz/fuzz.c fuzz/replay.c)
endif()
target_link_libraries(fuzz PRIVATE internals)
