# Values and pure steps, in standard C++. Each folder may use only those above it.
nqlab_library(core/base fill_in.cpp sha256.cpp style.cpp text.cpp OPTIMISE)
nqlab_library(core/syntax declarations.cpp directives.cpp functions.cpp parsed_file.cpp
    statements.cpp tokens.cpp OPTIMISE USES core/base)
nqlab_library(core/model ending.cpp finding_view.cpp student_code.cpp trace_queries.cpp
    undefined_behaviour.cpp USES core/syntax)
nqlab_layer(core/meter core/model) # compiled by each host, into what runs the student's code
nqlab_library(core/suites scored_test.cpp session.cpp USES core/model NEEDS GTest::gtest)
if(NOT TARGET fmt::fmt-header-only OR NOT TARGET nlohmann_json::nlohmann_json)
    return() # the suites need no more
endif()

nqlab_library(core/report lab.cpp next_step.cpp report.cpp step_view.cpp USES core/model)
nqlab_library(core/runner runner.cpp USES core/report core/suites)
nqlab_library(core/render github.cpp text_report.cpp USES core/report NEEDS fmt::fmt-header-only)
nqlab_library(core/replay animation.cpp run.cpp timeline.cpp USES core/report NEEDS fmt::fmt-header-only)
nqlab_library(core/json data_file.cpp finding_json.cpp lab_json.cpp platforms.cpp replay_page.cpp
    score_json.cpp suite_json.cpp USES core/replay NEEDS nlohmann_json::nlohmann_json)
if(NOT TARGET Iconv::Iconv)
    return() # nor does the `score` target
endif()

nqlab_library(core/source candidates.cpp encoding.cpp file_listing.cpp file_tree.cpp
    find_submission.cpp names.cpp optimiser_hints.cpp skeleton.cpp source_text.cpp
    USES core/report NEEDS Iconv::Iconv)
nqlab_library(core/compile checked_copy.cpp diagnostics.cpp policy.cpp unit.cpp USES core/source
    NEEDS fmt::fmt-header-only)
nqlab_library(core/slips bracket_edits.cpp compound_edits.cpp edit.cpp edit_kind.cpp
    expression_edits.cpp logic_edits.cpp member_edits.cpp missing_code_edits.cpp
    repair_logic.cpp repair_syntax.cpp spelling_edits.cpp statement_edits.cpp syntax_edits.cpp
    token_edits.cpp type_edits.cpp variants.cpp wrong_return.cpp USES core/compile)
nqlab_library(core/debugger debugger.cpp logging_copy.cpp USES core/replay core/slips)
nqlab_library(core/quiz quiz.cpp quiz_json.cpp story.cpp what_if.cpp USES core/debugger core/json
    NEEDS fmt::fmt-header-only nlohmann_json::nlohmann_json)
nqlab_library(core/judge explain_repair.cpp judge.cpp locate_fault.cpp mend.cpp program_run.cpp
    slip_credit.cpp trace_reader.cpp USES core/replay core/slips)
