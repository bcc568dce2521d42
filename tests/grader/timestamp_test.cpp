#include "instructor/batch/tables/timestamp.hpp"

#include <gtest/gtest.h>

namespace nqlab {
namespace {

std::string momentIn(const char* text) {
    const std::optional<Timestamp> time = parseTimestamp(text, -5 * 3600);
    return time ? time->text() : "refused";
}

TEST(Timestamp, ReadsTheUsualFormsOfIso8601) {
    EXPECT_EQ(momentIn("2026-03-01T12:30:05.250Z"), "2026-03-01T12:30:05+00:00");
    EXPECT_EQ(momentIn("2026-03-01 9:00 +0530"), "2026-03-01T09:00:00+05:30");
    EXPECT_EQ(momentIn("20260301T123005-03"), "2026-03-01T12:30:05-03:00");
    EXPECT_EQ(momentIn("2026-02-28T24:00"), "2026-03-01T00:00:00-05:00");
    EXPECT_EQ(parseTimestamp("1970-01-02T01:00+01:00").value_or(Timestamp{}).seconds, 86'400);
}

TEST(Timestamp, ADayOrItsLastMinuteIsWhole) {
    EXPECT_EQ(momentIn("2026-03-01"), "2026-03-01T23:59:59-05:00");
    EXPECT_EQ(momentIn("2026-03-01T23:59"), "2026-03-01T23:59:59-05:00");
    EXPECT_EQ(momentIn("2026-03-01T23:59:00"), "2026-03-01T23:59:00-05:00");
}

TEST(Timestamp, RefusesWhatCouldMeanTwoThings) {
    for (const char* text : {"", "01/03/2026", "2026-13-01", "2027-02-29", "2026-03-01T24:01",
                             "2026-03-01 11:59 PM", "2026-03-01T12:00 EST"}) {
        EXPECT_EQ(momentIn(text), "refused") << text;
    }
}

}  // namespace
}  // namespace nqlab
