add_library(boxwright_synthetic STATIC
  cpu_renderer.cpp
  extents.cpp
  scene_generator.cpp
  scene/backdrop.cpp
  scene/camera.cpp
  scene/composition.cpp
  scene/canvas.cpp
  scene/forms.cpp
  scene/materials.cpp
  scene/projection.cpp
)
target_link_libraries(boxwright_synthetic PUBLIC boxwright_base)

if(BOXWRIGHT_CUDA)
  enable_language(CUDA)
  target_sources(boxwright_synthetic PRIVATE gpu_renderer.cu)
  target_compile_definitions(boxwright_synthetic PRIVATE BOXWRIGHT_CUDA)
  target_compile_options(boxwright_synthetic PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--expt-relaxed-constexpr --use_fast_math>)
  # The driver compiles this for whichever card there is, from Turing on.
  set_target_properties(boxwright_synthetic PROPERTIES
    CUDA_ARCHITECTURES 75-virtual CUDA_RUNTIME_LIBRARY Shared)
endif()
