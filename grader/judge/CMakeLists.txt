nqlab_library(judge grader.cpp probe_client.cpp source_map.cpp trace_reader.cpp
    USES nqlab-compile fmt::fmt)
