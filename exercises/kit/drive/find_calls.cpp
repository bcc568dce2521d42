// find-calls FOLDER NAME...: lists, for plain CTest, the added functions that the student has
// defined so far. To call one that is only declared would stop every test from linking. A NAME is a
// member, for calls.inc; or the path of a test.cpp, whose functions go into offers.inc.
#include "engine/syntax/test_file.hpp"
#include "read_code.hpp"

int main(int argc, char** argv) {
    std::set<std::string> members(argv + 2, argv + argc);
    std::vector<std::string> others;
    for (const std::string& name : members) {
        if (!name.ends_with(".cpp")) continue;
        for (const nqlab::ParsedFunction& wanted : wantedBy(readCode(name)))
            others.push_back(wanted.name);
    }
    std::ofstream calls("calls.inc");
    std::ofstream offers("offers.inc");
    for (const std::string name : {"nqueens.hpp", "nqueens.cpp"}) {
        const nqlab::ParsedFile code = readCode(argv[1] + ("/" + name));
        for (const nqlab::ParsedFunction& function : code.functions) {
            if (function.owner == "NQueens" && members.erase(function.name) > 0)
                calls << "NQLAB_CALL(" << function.name << ")\n";
        }
        offers << offersOf(code, others);
    }
    return calls.flush() && offers.flush() ? 0 : 1;
}
