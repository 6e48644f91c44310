# Writes OUTPUT, the C++ table of the FILES under the folder ROOT. See embedded.hpp.
set(rows "")
foreach(file IN LISTS FILES)
  file(READ ${ROOT}/${file} text)
  string(APPEND rows "      {\"${file}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"cli/embedded.hpp\"

const std::map<std::string_view, std::string_view>& gamecert::embedded_files() {
  static const std::map<std::string_view, std::string_view> files = {
${rows}  };
  return files;
}
")
