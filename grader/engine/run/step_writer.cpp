#include "engine/run/step_writer.hpp"

#include <charconv>
#include <exception>
#include <new>
#include <utility>

#include "engine/model/step_logger.hpp"
#include "engine/run/meter.hpp"
#include "engine/run/recording.hpp"

// Nothing here allocates, since the heap is the student's.
namespace nqlab::probe {
namespace {

// A value in words, cut short if it is long.
// NOLINTNEXTLINE(cppcoreguidelines-virtual-class-destructor): it is final
class ValueText final : public NqlabText {
public:
    ValueText() = default;
    explicit ValueText(const NqlabValue& value) {
        if (value.describe == nullptr) {
            put(unshownValue);
            return;
        }
        // The code that describes a value is in the student's library, but is not their work.
        const std::int64_t blocksBefore = blocksLeft;
        value.describe(value, *this);
        blocksLeft = blocksBefore;
    }

    void put(std::string_view words) {
        if (isFull()) return;
        size += words.copy(&letters[size], longest - size);
        if (isFull()) size += ellipsis.copy(&letters[size], ellipsis.size());
    }
    void putWords(const char* words) override { put(words); }
    void putSigned(long long number) override { putWhole(number); }
    void putUnsigned(unsigned long long number) override { putWhole(number); }
    bool isFull() const override { return size >= longest; }

    std::string_view view() const { return {letters.data(), size}; }

private:
    static constexpr std::size_t longest = 240;  // an 8 x 8 table of digits fits
    static constexpr std::string_view ellipsis = "...";

    template <class Whole>
    void putWhole(Whole number) {
        std::array<char, 24> digits{};
        put({digits.data(), std::to_chars(digits.data(), &digits.back(), number).ptr});
    }

    std::array<char, longest + ellipsis.size()> letters{};
    std::size_t size = 0;
};

// It follows the stack all the time, but writes only what has changed, and only at a step. So it
// can leave out any part of a run, and declare the stack anew afterwards.
// NOLINTNEXTLINE(cppcoreguidelines-virtual-class-destructor): it is final
class StepWriter final : public NqlabLogger {
public:
    int enter(const char* function, int line) noexcept override {
        if (fits()) goTo(innermost().line, false);
        if (depth < calls.size()) {
            calls[depth] = {.line = line, .firstVariable = variableCount};
            calls[depth].label.put(function);
        }
        return static_cast<int>(depth++);
    }

    void leave(int call) noexcept override {
        depth = static_cast<std::size_t>(call);
        if (depth >= loggedCalls) return;
        loggedCalls = depth;
        write(EntryKind::leave, std::uncaught_exceptions() > 0 ? 1 : 0);
    }

    int declare(const char* name, const NqlabValue& value, int firstUse) noexcept override {
        if (variableCount < variables.size())
            variables[variableCount] = {name, value, value.canBeUnset ? firstUse : 0};
        return static_cast<int>(variableCount++);
    }

    void forget(int index) noexcept override {
        variableCount = static_cast<std::size_t>(index);
        if (variableCount >= loggedVariables) return;
        loggedVariables = variableCount;
        writeIfChanged(variableCount);
        write(EntryKind::forget);
    }

    void begin() noexcept override {
        if (fits()) addArguments(innermost());
        step(EntryKind::begin);
    }

    void statement(int line) noexcept override {
        const bool isNewLine = !fits() || innermost().line != line;
        goTo(line, isNewLine);
        if (isNewLine) step(EntryKind::line, line);
    }

    void loopTest(int line) noexcept override {
        goTo(line, false);
        step(EntryKind::line, line);
    }

    void move(int line) noexcept override {
        goTo(line, false);
        if (fits() && depth == loggedCalls) write(EntryKind::move, line);
    }

    void returns(const NqlabValue& value) noexcept override {
        if (value.describe != nullptr && isLogging)
            step(EntryKind::returns, 0, ValueText(value).view());
    }

    void step(EntryKind kind, int number = 0, std::string_view text = {}) {
        if (kind == EntryKind::event) stepsSinceEvent = 0;
        if (++stepsSinceEvent > maxStepsBetweenEvents || depth > calls.size() ||
            variableCount > variables.size()) {
            if (isLogging) write(EntryKind::gap);
            return stopLogging();
        }
        if (static_cast<int>(recording->header.eventCount) < playOptions.focus) return;
        isLogging = true;
        writeChanges();
        if (printed != recording->header.outputSize) {
            printed = recording->header.outputSize;
            write(EntryKind::print, static_cast<int>(printed));
        }
        write(kind, number, text);
    }

    void restart() {
        recording->header.stepLogSize = 0;
        stopLogging();
    }

private:
    // An endless loop is cut here. An honest answer about a 12 x 12 board takes a few hundred.
    static constexpr int maxStepsBetweenEvents = 3000;

    struct Call {
        int line = 0;
        std::size_t firstVariable = 0;
        ValueText label = {};
    };

    struct Variable {
        const char* name = nullptr;
        NqlabValue value = {};
        int firstUse = 0;      // the next line that names it, while it is sure to be unset; else 0
        std::size_t hash = 0;  // of the text that was last written
    };

    Call& innermost() { return calls[depth - 1]; }

    // Is there a call, and room for the whole stack?
    bool fits() const {
        return depth > 0 && depth <= calls.size() && variableCount <= variables.size();
    }

    // Moves the innermost call to a line. An unset variable may have a value as soon as any part of
    // the first line that names it has run.
    void goTo(int line, bool isAtItsStart) {
        if (!fits()) return;
        const int before = std::exchange(innermost().line, line);
        for (std::size_t i = innermost().firstVariable; i < variableCount; i++) {
            int& firstUse = variables[i].firstUse;
            if (line == firstUse ? !isAtItsStart : line > firstUse || before == firstUse)
                firstUse = 0;
        }
    }

    void addArguments(Call& call) {
        constexpr std::size_t longestArgument = 8;
        call.label.put("(");
        for (std::size_t i = call.firstVariable; i < variableCount; i++) {
            const ValueText text(variables[i].value);
            if (i > call.firstVariable) call.label.put(", ");
            call.label.put(text.view().size() <= longestArgument ? text.view() : unshownValue);
        }
        call.label.put(")");
    }

    // A waiting call's variables are looked at too, since a reference can change them.
    void writeChanges() {
        for (std::size_t call = 0; call < depth; call++) {
            if (call >= loggedCalls)
                write(EntryKind::call, calls[call].line, calls[call].label.view());
            const std::size_t end =
                call + 1 < depth ? calls[call + 1].firstVariable : variableCount;
            for (std::size_t i = calls[call].firstVariable; i < end; i++) {
                if (i >= loggedVariables) {
                    write(EntryKind::declare, 0, variables[i].name);
                    variables[i].hash = 0;
                }
                writeIfChanged(i);
            }
        }
        loggedCalls = depth;
        loggedVariables = variableCount;
    }

    void writeIfChanged(std::size_t index) {
        Variable& variable = variables[index];
        const ValueText value(variable.value);
        const std::string_view text = variable.firstUse > 0 ? unsetValue : value.view();
        const std::size_t hash = std::hash<std::string_view>()(text);
        if (hash != variable.hash) write(EntryKind::value, static_cast<int>(index), text);
        variable.hash = hash;
    }

    void stopLogging() {
        isLogging = false;
        loggedCalls = 0;
        loggedVariables = 0;
    }

    // A logging copy is run only for its log, so the run ends when that is full.
    static void write(EntryKind kind, int number = 0, std::string_view text = {}) {
        constexpr std::size_t roomForTheRest = 16;
        std::uint32_t& size = recording->header.stepLogSize;
        if (size + text.size() + roomForTheRest > wire::maxStepLog) endRun(Ending::tooManySteps);
        char* const start = &recording->stepLog[size];
        *start = static_cast<char>(firstEntryLetter + static_cast<int>(kind));
        char* next = std::to_chars(start + 1, start + roomForTheRest, number).ptr;
        *next++ = ' ';
        next = std::copy(text.begin(), text.end(), next);
        *next++ = '\n';
        size += static_cast<std::uint32_t>(next - start);
    }

    // Beyond these sizes, calls and variables are only counted.
    std::array<Call, runawayDepth> calls;
    std::array<Variable, 1024> variables;
    std::size_t depth = 0;
    std::size_t variableCount = 0;

    int stepsSinceEvent = 0;
    bool isLogging = false;
    std::size_t loggedCalls = 0;
    std::size_t loggedVariables = 0;
    std::uint32_t printed = 0;
};

StepWriter* writer = nullptr;

}  // namespace

void restartStepLog() {
    if (writer != nullptr) writer->restart();
}

void logEvent() {
    if (writer != nullptr)
        writer->step(EntryKind::event, static_cast<int>(recording->header.eventCount));
}

void logRead(Square square) {
    if (writer == nullptr) return;
    ValueText text;
    text.put("(");
    text.putSigned(square.row);
    text.put(", ");
    text.putSigned(square.col);
    text.put(")");
    writer->step(EntryKind::read, 0, text.view());
}

// The writer is made at the first call, so that code which is being graded pays nothing for it.
extern "C" NQLAB_EXPORT NqlabLogger* nqlabLogger() noexcept {
    if (writer != nullptr) return writer;
    alignas(StepWriter) static std::array<std::byte, sizeof(StepWriter)> memory;
    writer = new (memory.data()) StepWriter;
    return writer;
}

}  // namespace nqlab::probe
