; passes: instcombine
; Rules for vectors and aggregates.

define i4 @lane_out_of_range(<2 x i4> %v) {
  %r = extractelement <2 x i4> %v, i32 2
  ret i4 %r
}

define i4 @extract_inserted_lane(<2 x i4> %v, i4 %x, i2 %i) {
  %a = insertelement <2 x i4> %v, i4 %x, i2 %i
  %r = extractelement <2 x i4> %a, i2 %i
  ret i4 %r
}

define <2 x i4> @insert_same_lane(<2 x i4> %v) {
  %a = extractelement <2 x i4> %v, i32 1
  %r = insertelement <2 x i4> %v, i4 %a, i32 1
  ret <2 x i4> %r
}

define <2 x i4> @identity_shuffle(<2 x i4> %v) {
  %r = shufflevector <2 x i4> poison, <2 x i4> %v, <2 x i32> <i32 2, i32 3>
  ret <2 x i4> %r
}

define i4 @extract_inserted_member(i4 %x) {
  %a = insertvalue { i4, i4 } poison, i4 %x, 1
  %r = extractvalue { i4, i4 } %a, 1
  ret i4 %r
}

define { i4, i4 } @insert_same_member({ i4, i4 } %s) {
  %a = extractvalue { i4, i4 } %s, 1
  %r = insertvalue { i4, i4 } %s, i4 %a, 1
  ret { i4, i4 } %r
}

define i4 @extract_past_insert(<2 x i4> %v, i4 %x) {
  %a = insertelement <2 x i4> %v, i4 %x, i32 0
  %r = extractelement <2 x i4> %a, i32 1
  ret i4 %r
}

define i4 @extract_from_shuffle(<2 x i4> %v) {
  %a = shufflevector <2 x i4> %v, <2 x i4> poison, <2 x i32> <i32 1, i32 0>
  %r = extractelement <2 x i4> %a, i32 1
  ret i4 %r
}

define i4 @scalarize_operation(<2 x i4> %v) {
  %a = add nsw <2 x i4> %v, <i4 1, i4 2>
  %r = extractelement <2 x i4> %a, i32 1
  ret i4 %r
}

define <2 x i4> @overwritten_lane(<2 x i4> %v, i4 %x) {
  %a = insertelement <2 x i4> %v, i4 1, i32 0
  %r = insertelement <2 x i4> %a, i4 %x, i32 0
  ret <2 x i4> %r
}

define <2 x i4> @shuffle_of_one_vector(<2 x i4> %v) {
  %r = shufflevector <2 x i4> %v, <2 x i4> %v, <2 x i32> <i32 3, i32 0>
  ret <2 x i4> %r
}

define <2 x i4> @repeated_shuffle(<2 x i4> %v) {
  %a = shufflevector <2 x i4> %v, <2 x i4> <i4 1, i4 2>, <2 x i32> <i32 3, i32 0>
  %r = shufflevector <2 x i4> %a, <2 x i4> poison, <2 x i32> <i32 1, i32 0>
  ret <2 x i4> %r
}

define i4 @extract_past_insertvalue({ i4, i4 } %s) {
  %a = insertvalue { i4, i4 } %s, i4 1, 0
  %r = extractvalue { i4, i4 } %a, 1
  ret i4 %r
}
