// Passes a test's calls on to the student's code.
#include <map>

#include "kit/test_file/link.hpp"
#include "kit/test_file/nqueens.hpp"

namespace kit {
namespace {

// By the student's object.
std::map<const void*, NqlabGiven*> proxies;

// The virtual function that a proxy is about to call. That call must not come back to the proxy.
std::string_view passedOn;

const NqlabAdapter& student() {
    return testLink->student;
}

// These events give a search its usual budgets.
bool recorded(EventKind before, EventKind after, Square square, OwnCall own) {
    testLink->recorder.record({.kind = before, .square = square});
    const bool result = own();
    testLink->recorder.record({.kind = after, .square = square, .value = result ? 1 : 0});
    return result;
}

// The proxy whose virtual function is to take this call, or null.
NqlabGiven* overriderOf(const void* self, std::string_view function) {
    const auto found = proxies.find(self);
    return std::exchange(passedOn, {}) == function || found == proxies.end() ? nullptr
                                                                             : found->second;
}

struct Overrides : Interceptor {
    bool placeQueen(const void* self, int row, OwnCall own) override {
        NqlabGiven* proxy = overriderOf(self, "placeQueen");
        return proxy != nullptr ? proxy->placeQueen(row)
                                : recorded(EventKind::call, EventKind::leave, {row, 0}, own);
    }

    bool locationIsOK(const void* self, Location loc, OwnCall own) override {
        const NqlabGiven* proxy = overriderOf(self, "locationIsOK");
        return proxy != nullptr ? proxy->locationIsOK(loc)
                                : recorded(EventKind::ask, EventKind::answer, squareOf(loc), own);
    }
};

}  // namespace

Interceptor& overrides() {
    static Overrides only;
    return only;
}

}  // namespace kit

NqlabTurn::NqlabTurn(const char* function)
    : wasTestsTurn(std::exchange(kit::testLink->recorder.test().isTestsTurn, 0) != 0) {
    if (!wasTestsTurn) return;
    kit::setText(kit::testLink->recorder.test().function, function);
    kit::testLink->recorder.record({.kind = kit::EventKind::request});
}

NqlabTurn::~NqlabTurn() {
    kit::testLink->recorder.test().isTestsTurn = wasTestsTurn ? 1 : 0;
    kit::passedOn = {};
}

void (*nqlabFind(const char* name, const std::type_info& type, const char* declaration))() {
    std::string wanted = type.name();
    if (const std::size_t at = wanted.find("NqProxy"); at != std::string::npos)
        wanted.replace(at, 7, "NQueens");
    kit::Ending ending = kit::Ending::missingFunction;
    for (const NqlabCall* offer = kit::student().calls; offer->name != nullptr; offer++) {
        if (offer->name != std::string_view(name) || offer->type == nullptr) continue;
        if (offer->type == wanted) return offer->address;
        ending = kit::Ending::wrongSignature;
    }
    kit::testLink->recorder.end(ending, declaration);
    return nullptr;
}

void* NqlabGiven::nqlabObject() const {
    if (object != nullptr) return object;
    kit::testLink->recorder.test().hasMadeObject = 1;
    object = kit::student().create(board, display);
    kit::proxies[object] = const_cast<NqlabGiven*>(this);
    return object;
}

// An object that outlives the tests is left as it is, since the student's code may no longer run.
NqlabGiven::~NqlabGiven() {
    if (object == nullptr || kit::testLink == nullptr) return;
    kit::proxies.erase(object);
    const NqlabTurn turn("~NQueens");
    kit::student().destroy(object);
}

int NqlabGiven::numQueens() const {
    const NqlabTurn turn("numQueens");
    return kit::student().numQueens(nqlabObject());
}

bool NqlabGiven::solve() {
    const NqlabTurn turn("solve");
    return kit::student().solve(nqlabObject());
}

bool NqlabGiven::placeQueen(int row) {
    const NqlabTurn turn("placeQueen");
    kit::passedOn = "placeQueen";
    return kit::student().placeQueen(nqlabObject(), row);
}

bool NqlabGiven::locationIsOK(Location loc) const {
    const NqlabTurn turn("locationIsOK");
    kit::passedOn = "locationIsOK";
    return kit::student().locationIsOK(nqlabObject(), loc);
}

void NqlabGiven::addQueen(Location loc) {
    const NqlabTurn turn("addQueen");
    kit::student().addQueen(nqlabObject(), loc);
}

void NqlabGiven::removeQueen(Location loc) {
    const NqlabTurn turn("removeQueen");
    kit::student().removeQueen(nqlabObject(), loc);
}

int NqlabGiven::nqlabCallMember(const char* name) const {
    const NqlabTurn turn(name);
    const NqlabCall* added = kit::addedMember(kit::student(), name);
    if (int result = 0; added != nullptr && added->call(nqlabObject(), result)) return result;
    kit::testLink->recorder.end(kit::Ending::missingFunction,
                                std::string("NQueens::") + name + "()");
    return 0;
}
