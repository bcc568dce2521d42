// Edits for a word that is misspelt, or from another language.

#include "engine/edits/rules.hpp"

namespace nqlab {
namespace {

// Other languages' words, and C++'s for the same.
const std::map<std::string, std::string> foreignWords = {
    {"null", "nullptr"}, {"None", "nullptr"},       {"boolean", "bool"}, {"True", "true"},
    {"False", "false"},  {"String", "std::string"}, {"final", "const"},  {"elif", "else if"},
    {"var", "auto"},     {"let", "auto"},           {"in", ":"},         {"len", "std::size"}};

// Offers other words for one.
struct SpellingEditor : SyntaxEditor {
    Cursor at;
    std::map<std::string, int>& uses;  // how often each word stands in the student's files
    std::string word{at.text()};
    bool isNamed = error.names(word);

    void editAll() {
        translate();
        // A word that is used only once, or a parameter's type, is suspect even if the compiler's
        // error is about another.
        const bool isType = at.follows("(", ",") && (at + 1).isWord() && word != "Location";
        const bool isSuspect = uses[word] <= 1 || isNamed || isType;
        if (word.size() > longestWord || at.isKeyword() || !isSuspect) return;
        offerSimilarWords();
        offerToSplit();
        if (isNamed) offerToFixDeclaration();
    }

    // Replaces the word all through the file, since the same slip made many times is one slip.
    Splices renaming(const std::string& to) {
        Splices splices;
        for (const Cursor each : at.file->all()) {
            if (each.is(at.text()) && (each == at || !each.follows("::")))
                splices.push_back(each.replacedBy(to));
        }
        return splices;
    }

    void translate() {
        constexpr const char* cause = "{} belongs to another language. In C++ it is {}.";
        if (foreignWords.contains(word) && at.variable() == nullptr) {
            const std::string& ours = foreignWords.at(word);
            offer(veryLikely, at, renaming(ours), fmt::format(cause, word, ours));
        }
        if (word != "Math") return;
        Splices splices;
        for (Cursor each = at; each.exists(); ++each) {
            if (each.is("Math") && each.precedes("."))
                splices.push_back(Span{each, each + 1}.replacedBy("std::"));
        }
        offer(veryLikely, at, splices, fmt::format(cause, "Math.", "std::"));
    }

    void offerSimilarWords() {
        const std::size_t usualLimit = word.size() > 4 ? 2 : 1;
        for (const auto& [other, count] : uses) {
            const std::size_t distance = editDistance(word, other);
            if (other == word || distance > (error.names(other) ? 4 : usualLimit)) continue;
            const int penalty =
                (distance > 1 ? 2 : 0) + (isNamed ? 0 : 1) + (other.size() < 3 ? 1 : 0);
            const bool isRepeated = uses[word] > 1 && isNamed && count > 1;
            offer(demoted(veryLikely, penalty), at,
                  isRepeated ? renaming(other) : std::vector{at.replacedBy(other)},
                  word + " is not a name that is known here. Did you mean " + other + "?");
        }
    }

    // For two known words with nothing between them, such as boardadd.
    void offerToSplit() {
        for (std::size_t cut = 1; cut < word.size(); cut++) {
            if (!uses.contains(word.substr(0, cut)) || !uses.contains(word.substr(cut))) continue;
            const std::size_t between = at.token().begin + cut;
            for (const std::string symbol : {".", "(", "::", " "}) {
                Edit& edit = offer(veryLikely, at, {{between, between, symbol}},
                                   fmt::format("a {} is missing inside {}.",
                                               symbol == " " ? "space" : symbol, word));
                if (symbol != "(") continue;
                edit.cause = "a ( is missing.";
                edit.likelihood = veryLikely;  // with no penalty, since it may pair the brackets up
            }
        }
    }

    // For a word that is right here, and misspelt where it was declared.
    void offerToFixDeclaration() {
        for (Cursor each = at.file->all().first; each < at; ++each) {
            const std::string other(each.text());
            if (each.isWord() && other.size() <= longestWord && uses[other] <= 1 &&
                editDistance(word, other) <= 1)
                offer(veryLikely, each, {each.replacedBy(word)},
                      shownText(each) + " is called " + word + " further down.");
        }
    }
};

}  // namespace

void addSpellingEdits(const SyntaxEditor& editor) {
    std::map<std::string, int> uses;
    for (const ParsedFile* file : editor.error.files.files()) {
        for (const Cursor at : file->all()) {
            if (at.isWord() && at.text().size() <= longestWord) uses[std::string(at.text())]++;
        }
    }
    for (const std::string& word : givenIdentifiers) uses[word] += 2;
    for (const char* word :
         {"return", "true", "false", "while", "else", "continue", "break", "const", "nullptr",
          "bool", "int", "void", "for", "if", "auto", "std", "abs"})
        uses[word] += 2;
    for (const Cursor at : editor.error.line(1)) {
        if (at.isWord()) SpellingEditor{editor, at, uses}.editAll();
    }
}

}  // namespace nqlab
