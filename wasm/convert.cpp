#include "wasm/convert.hpp"

#include <cmath>

namespace bplab::js {

namespace {

/// A typed array over the module's memory, valid until the next allocation.
template <class T>
val viewOf(const T* data, std::size_t size) {
  return val(emscripten::typed_memory_view(size, data));
}

}  // namespace

Value::Value(double number) : value(std::isnan(number) ? val::null() : val(number)) {}

Value::Value(std::span<const double> numbers)
    : value(viewOf(numbers.data(), numbers.size()).call<val>("slice")) {}

Value::Value(const Matrix& rows) : Value(Vector(rows.reshaped<Eigen::RowMajor>())) {}

Value::Value(const std::vector<Index>& indexes)
    : value(viewOf(indexes.data(), indexes.size()).call<val>("slice")) {}

val object(std::initializer_list<std::pair<const char*, Value>> fields) {
  val result = val::object();
  for (const auto& [name, field] : fields) result.set(name, field.value);
  return result;
}

val columnsOf(const Matrix& values) {
  return arrayOf(values.colwise(),
                 [](const auto& column) { return std::span(column.data(), column.size()); });
}

Vector vectorFrom(const val& numbers) {
  Vector vector(indexAt(numbers, "length"));
  viewOf(vector.data(), vector.size()).call<void>("set", numbers);
  return vector;
}

Matrix matrixFrom(const val& table) {
  const Vector values = vectorFrom(table["values"]);
  const Index columns = indexAt(table, "columns");
  return Eigen::Map<const RowMajorMatrix>(values.data(), values.size() / columns, columns);
}

std::vector<Index> indexesFrom(const val& numbers) {
  return emscripten::convertJSArrayToNumberVector<Index>(numbers);
}

}  // namespace bplab::js
