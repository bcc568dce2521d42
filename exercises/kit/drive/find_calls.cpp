// find-calls FOLDER NAME...: lists, for plain CTest, the added functions that the student has
// defined so far. To call one that is only declared would stop every test from linking. A NAME is a
// member, for calls.inc; or the path of a test.cpp, whose functions go into offers.inc.
#include <fstream>
#include <iterator>

#include "engine/syntax/test_file.hpp"

static nqlab::ParsedFile readCode(const std::string& path) {
    std::ifstream file(path);
    return {path, std::string(std::istreambuf_iterator<char>(file), {})};
}

int main(int argc, char** argv) {
    std::set<std::string> members(argv + 2, argv + argc);
    std::set<std::string> others;
    for (const std::string& name : members) {
        if (!name.ends_with(".cpp")) continue;
        for (const nqlab::ParsedFunction& wanted : wantedBy(readCode(name)))
            others.insert(wanted.name);
    }
    std::ofstream calls("calls.inc");
    std::ofstream offers("offers.inc");
    for (const std::string name : {"nqueens.hpp", "nqueens.cpp"}) {
        const nqlab::ParsedFile code = readCode(argv[1] + ("/" + name));
        for (const nqlab::ParsedFunction& function : code.functions) {
            if (function.owner == "NQueens" && members.erase(function.name) > 0)
                calls << "NQLAB_CALL(" << function.name << ")\n";
        }
        for (const std::string& other : others) offers << offersOf(code, other);
    }
    return calls.flush() && offers.flush() ? 0 : 1;
}
