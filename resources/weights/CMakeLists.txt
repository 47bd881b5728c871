# The program looks for them in this folder beside its own, so the build folder gets a copy too.
set(folder share/boxwright/weights)
configure_file(nano.safetensors ${PROJECT_BINARY_DIR}/${folder}/nano.safetensors COPYONLY)
install(FILES nano.safetensors DESTINATION ${folder})
