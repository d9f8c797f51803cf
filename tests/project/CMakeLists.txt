tenon_add_tests(project SANITIZED SOURCES FolderWatcherTests.cpp ProjectTests.cpp LIBRARIES tenon_project tenon_document)
tenon_add_tests(script_build SOURCES ScriptBuildTests.cpp LIBRARIES tenon_project ${CMAKE_DL_LIBS})
