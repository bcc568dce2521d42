// copy-test COPY LAB EXERCISE HIDDEN CALL...: writes the copy of an exercise's test.cpp that is
// compiled. If HIDDEN is 1, the exercise's hidden tests follow the public ones.
#include <fstream>
#include <iostream>
#include <iterator>

#include "engine/syntax/test_file.hpp"

namespace {

nqlab::ParsedFile readTest(const std::string& lab, const std::string& path) {
    std::ifstream file(lab + "/" + path);
    const std::string text(std::istreambuf_iterator<char>(file), {});
    return {path, nqlab::replaceAll(text, "\xEF\xBB\xBF", "")};
}

}  // namespace

int main(int argc, char** argv) {
    const std::string exercise = argv[3];
    const nqlab::ParsedFile test = readTest(argv[2], "exercises/" + exercise + "/test.cpp");
    std::string text = linkedCopyOf(test, {argv + 5, argv + argc});
    if (argv[4] == std::string("1")) {
        const nqlab::ParsedFile hidden = readTest(argv[2], "reference/tests/" + exercise + ".cpp");
        for (const std::string& suite : suitesIn(hidden)) {
            if (suitesIn(test).contains(suite)) continue;
            std::cerr << hidden.name << ": error: a hidden test must join a suite of " << test.name
                      << ", which has no " << suite << "\n";
            return 1;
        }
        text += "#line 1 \"" + hidden.name + "\"\n" + std::string(hidden.text) + "\n";
    }
    return (std::ofstream(argv[1]) << text).flush() ? 0 : 1;
}
