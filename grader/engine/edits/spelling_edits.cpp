#include <algorithm>

#include "engine/base/text.hpp"
#include "engine/edits/lab_words.hpp"
#include "engine/edits/syntax_edits.hpp"
#include "engine/model/lab_names.hpp"

namespace nqlab {
namespace {

// Other languages' words, and C++'s for the same.
const std::map<std::string_view, std::string_view> foreignWords = {
    {"null", "nullptr"}, {"None", "nullptr"},       {"boolean", "bool"}, {"True", "true"},
    {"False", "false"},  {"String", "std::string"}, {"final", "const"},  {"elif", "else if"},
    {"var", "auto"},     {"let", "auto"},           {"in", ":"},         {"len", "std::size"}};

// The number of letters to add, drop, change or swap with a neighbour. Case is ignored.
std::size_t editDistance(std::string_view one, std::string_view other) {
    const std::string a = lowerCase(one);
    const std::string b = lowerCase(other);
    std::vector<std::vector<std::size_t>> cost(a.size() + 1,
                                               std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); i++) {
        for (std::size_t k = 0; k <= b.size(); k++) {
            cost[i][k] = i == 0 || k == 0
                             ? i + k
                             : std::min({cost[i - 1][k] + 1, cost[i][k - 1] + 1,
                                         cost[i - 1][k - 1] + (a[i - 1] == b[k - 1] ? 0 : 1)});
            if (i > 1 && k > 1 && a[i - 1] == b[k - 2] && a[i - 2] == b[k - 1])
                cost[i][k] = std::min(cost[i][k], cost[i - 2][k - 2] + 1);
        }
    }
    return cost[a.size()][b.size()];
}

// Offers other words for those on the error's line, and for the one before it.
class SpellingEditor {
public:
    SpellingEditor(const CompileError& error, std::vector<Edit>& edits)
        : error(error), code(error.code), edits(edits) {
        for (const ParsedFile* file : error.files.files()) {
            for (std::size_t i = 0; i < file->tokens.size(); i++) {
                if (file->isWord(i) && file->at(i).size() < 40) uses[std::string(file->at(i))]++;
            }
        }
        for (const std::string& word : givenIdentifiers) uses[word] += 2;
        for (const char* word :
             {"return", "true", "false", "while", "else", "continue", "break", "const", "nullptr",
              "bool", "int", "void", "for", "if", "auto", "std", "abs"})
            uses[word] += 2;
    }

    void editAll() {
        const auto [first, last] = error.line();
        for (std::size_t i = first > 0 ? first - 1 : 0; i <= last; i++) {
            if (!code.isWord(i)) continue;
            translate(i);
            editSpelling(i);
        }
    }

private:
    void offer(EditKind kind, std::size_t blamed, std::vector<Splice> splices,
               std::vector<std::string> words = {}, int penalty = 0) {
        edits.push_back(
            demoted(makeEdit(kind, code, blamed, std::move(splices), std::move(words)), penalty));
    }

    // Replaces a word all through the file, since the same slip made many times is one slip.
    [[nodiscard]] std::vector<Splice> renaming(std::size_t at, const std::string& to) const {
        std::vector<Splice> splices;
        for (std::size_t i = 0; i < code.tokens.size(); i++) {
            if (code.at(i) == code.at(at) && (i == at || code.at(i - 1) != "::"))
                splices.push_back(code.replacing(i, i, to));
        }
        return splices;
    }

    void translate(std::size_t at) {
        const std::string word(code.at(at));
        const auto found = foreignWords.find(word);
        if (found != foreignWords.end() && code.variableAt(at) == nullptr) {
            const std::string translation(found->second);
            offer(EditKind::foreignWord, at, renaming(at, translation), {word, translation});
        }
        if (word == "Math") editJavaMath(at);
    }

    void editJavaMath(std::size_t at) {
        std::vector<Splice> splices;
        for (std::size_t i = at; i < code.tokens.size(); i++) {
            if (code.at(i) == "Math" && code.at(i + 1) == ".")
                splices.push_back(code.replacing(i, i + 1, "std::"));
        }
        offer(EditKind::foreignWord, at, splices, {"Math.", "std::"});
    }

    // A word that is used only once, or a parameter's type, is suspect even if the compiler's error
    // is about another.
    void editSpelling(std::size_t at) {
        const std::string word(code.at(at));
        const bool isType = isOneOf(code.at(at - 1), {"(", ","}) && code.isWord(at + 1);
        const bool isSuspect =
            uses[word] <= 1 || error.names(word) || (isType && word != "Location");
        if (word.size() >= 40 || isKeyword(word) || !isSuspect) return;
        offerSimilarWords(at, word);
        offerToSplit(at, word);
        if (error.names(word)) offerToFixDeclaration(at, word);
    }

    void offerSimilarWords(std::size_t at, const std::string& word) {
        for (const auto& [other, count] : uses) {
            if (other == word) continue;
            const std::size_t distance = editDistance(word, other);
            const std::size_t usualLimit = word.size() > 4 ? 2 : 1;
            if (distance > (error.names(other) ? 4 : usualLimit)) continue;
            const int penalty =
                (distance > 1 ? 2 : 0) + (error.names(word) ? 0 : 1) + (other.size() < 3 ? 1 : 0);
            std::vector<Splice> splices = {code.replacing(at, at, other)};
            if (uses[word] > 1 && error.names(word) && count > 1) splices = renaming(at, other);
            offer(EditKind::misspeltName, at, std::move(splices), {word, other}, penalty);
        }
    }

    // For two known words with nothing between them, such as boardadd.
    void offerToSplit(std::size_t at, const std::string& word) {
        for (std::size_t cut = 1; cut < word.size(); cut++) {
            if (!uses.contains(word.substr(0, cut)) || !uses.contains(word.substr(cut))) continue;
            const std::size_t between = code.tokens[at].begin + cut;
            offer(EditKind::joinedWords, at, {{between, between, "."}}, {word, "."});
            offer(EditKind::missingBracket, at, {{between, between, "("}}, {"("});
            offer(EditKind::joinedWords, at, {{between, between, "::"}}, {word, "::"});
            offer(EditKind::joinedWords, at, {{between, between, " "}}, {word, "space"});
        }
    }

    // For a word that is right here, and misspelt where it was declared.
    void offerToFixDeclaration(std::size_t at, const std::string& word) {
        for (std::size_t i = 0; i < at; i++) {
            if (!code.isWord(i) || code.at(i).size() >= 40 || uses[std::string(code.at(i))] > 1 ||
                editDistance(word, code.at(i)) > 1)
                continue;
            offer(EditKind::misspeltDeclaration, i, {code.replacing(i, i, word)},
                  {printableLine(code.at(i)), word});
        }
    }

    const CompileError& error;
    const ParsedFile& code;
    std::vector<Edit>& edits;
    std::map<std::string, int> uses;  // how often each word stands in the student's files
};

}  // namespace

void addSpellingEdits(const CompileError& error, std::vector<Edit>& edits) {
    SpellingEditor(error, edits).editAll();
}

}  // namespace nqlab
