// find-calls FOLDER NAME...: writes calls.inc for plain CTest. It lists those of the added
// functions that the student has defined so far: to call one that is only declared would stop every
// test from linking.
#include <fstream>
#include <iterator>
#include <set>

#include "engine/syntax/parsed_file.hpp"

int main(int argc, char** argv) {
    std::set<std::string> wanted(argv + 2, argv + argc);
    std::ofstream calls("calls.inc");
    for (const std::string name : {"nqueens.hpp", "nqueens.cpp"}) {
        std::ifstream file(argv[1] + ("/" + name));
        const nqlab::ParsedFile code(name, std::string(std::istreambuf_iterator<char>(file), {}));
        for (const nqlab::ParsedFunction& function : code.functions) {
            if (function.owner == "NQueens" && wanted.erase(function.name) > 0)
                calls << "NQLAB_CALL(" << function.name << ")\n";
        }
    }
    return calls.flush() ? 0 : 1;
}
