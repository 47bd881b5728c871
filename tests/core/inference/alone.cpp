// A program of core/inference and nothing else; see alone.cmake.
int main() {}
