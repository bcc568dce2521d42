// What a logging copy of the student's code calls as it runs, to write a step log (step_log.hpp).
// This file is compiled with that code, so it includes nothing and its names have a prefix.
#ifndef NQLAB_STEP_LOGGER_HPP
#define NQLAB_STEP_LOGGER_HPP

// Receives a value in words.
class NqlabText {
public:
    virtual void putWords(const char* words) = 0;
    virtual void putSigned(long long number) = 0;
    virtual void putUnsigned(unsigned long long number) = 0;
    // True once more would be cut off.
    virtual bool isFull() const = 0;

protected:
    ~NqlabText() = default;
};

struct NqlabValue {
    const void* address;
    unsigned long long count;                         // of the elements, for an array
    unsigned long long rowLength;                     // for an array of arrays, and else 0
    void (*describe)(const NqlabValue&, NqlabText&);  // null for a type that cannot be shown
    bool canBeUnset;                                  // as an int can, but not a vector
};

// Each `line` is a lineCode().
class NqlabLogger {
public:
    // The first of each pair returns what the second is to be given. For a variable that is
    // declared with no value, `firstUse` is the next line that names it; and else it is 0.
    virtual int enter(const char* function, int line) noexcept = 0;
    virtual void leave(int call) noexcept = 0;
    virtual int declare(const char* name, const NqlabValue& value, int firstUse) noexcept = 0;
    virtual void forget(int variable) noexcept = 0;

    // All the parameters have been declared.
    virtual void begin() noexcept = 0;
    // A statement starts. That is a step, unless the call is on its line already.
    virtual void statement(int line) noexcept = 0;
    // A loop is about to test its condition, which is always a step.
    virtual void loopTest(int line) noexcept = 0;
    // The call is on this line, with no step.
    virtual void move(int line) noexcept = 0;
    virtual void returns(const NqlabValue& value) noexcept = 0;

protected:
    ~NqlabLogger() = default;
};

// engine/run/step_writer.cpp defines this.
extern "C" NqlabLogger* nqlabLogger() noexcept;

#endif
