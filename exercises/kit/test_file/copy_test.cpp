// copy-test COPY LAB EXERCISE HIDDEN CALL...: writes the copy of an exercise's test.cpp that is
// compiled. If HIDDEN is 1, the exercise's hidden tests follow the public ones.
#include <iostream>

#include "../drive/read_code.hpp"
#include "engine/syntax/test_file.hpp"

int main(int argc, char** argv) {
    const auto readTest = [&](const std::string& path) {
        return readCode(argv[2] + ("/" + path), path);
    };
    const std::string exercise = argv[3];
    const nqlab::ParsedFile test = readTest("exercises/" + exercise + "/test.cpp");
    std::string text = linkedCopyOf(test, {argv + 5, argv + argc});
    if (argv[4] == std::string("1")) {
        const nqlab::ParsedFile hidden = readTest("reference/tests/" + exercise + ".cpp");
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
