; After a call is specialized, its caller is taken to return that constant from every `ret`.
; blame: ipsccp
; report: none found
; miscompile: 22
; ok: 14 19
; passes: ipsccp
; entry: f
; input: i1 false
define i32 @f1(i32 %v0) {
entry:
  %v1 = udiv i32 %v0, 3
  %v2 = udiv i32 %v1, 3
  %v3 = udiv i32 %v2, 3
  %v4 = udiv i32 %v3, 3
  %v5 = udiv i32 %v4, 3
  %v6 = udiv i32 %v5, 3
  %v7 = udiv i32 %v6, 3
  %v8 = udiv i32 %v7, 3
  %v9 = udiv i32 %v8, 3
  %v10 = udiv i32 %v9, 3
  %v11 = udiv i32 %v10, 3
  %v12 = udiv i32 %v11, 3
  %v13 = udiv i32 %v12, 3
  %v14 = udiv i32 %v13, 3
  %v15 = udiv i32 %v14, 3
  %v16 = udiv i32 %v15, 3
  %v17 = udiv i32 %v16, 3
  %v18 = udiv i32 %v17, 3
  %v19 = udiv i32 %v18, 3
  %v20 = udiv i32 %v19, 3
  %v21 = udiv i32 %v20, 3
  %v22 = udiv i32 %v21, 3
  %v23 = udiv i32 %v22, 3
  %v24 = udiv i32 %v23, 3
  %v25 = udiv i32 %v24, 3
  %v26 = udiv i32 %v25, 3
  %v27 = udiv i32 %v26, 3
  %v28 = udiv i32 %v27, 3
  %v29 = udiv i32 %v28, 3
  %v30 = udiv i32 %v29, 3
  %v31 = udiv i32 %v30, 3
  %v32 = udiv i32 %v31, 3
  %v33 = udiv i32 %v32, 3
  %v34 = udiv i32 %v33, 3
  %v35 = udiv i32 %v34, 3
  %v36 = udiv i32 %v35, 3
  %v37 = udiv i32 %v36, 3
  %v38 = udiv i32 %v37, 3
  %v39 = udiv i32 %v38, 3
  %v40 = udiv i32 %v39, 3
  %v41 = udiv i32 %v40, 3
  %v42 = udiv i32 %v41, 3
  %v43 = udiv i32 %v42, 3
  %v44 = udiv i32 %v43, 3
  %v45 = udiv i32 %v44, 3
  %v46 = udiv i32 %v45, 3
  %v47 = udiv i32 %v46, 3
  %v48 = udiv i32 %v47, 3
  %v49 = udiv i32 %v48, 3
  %v50 = udiv i32 %v49, 3
  %v51 = udiv i32 %v50, 3
  %v52 = udiv i32 %v51, 3
  %v53 = udiv i32 %v52, 3
  %v54 = udiv i32 %v53, 3
  %v55 = udiv i32 %v54, 3
  %v56 = udiv i32 %v55, 3
  %v57 = udiv i32 %v56, 3
  %v58 = udiv i32 %v57, 3
  %v59 = udiv i32 %v58, 3
  %v60 = udiv i32 %v59, 3
  %v61 = udiv i32 %v60, 3
  %v62 = udiv i32 %v61, 3
  %v63 = udiv i32 %v62, 3
  %v64 = udiv i32 %v63, 3
  %v65 = udiv i32 %v64, 3
  %v66 = udiv i32 %v65, 3
  %v67 = udiv i32 %v66, 3
  %v68 = udiv i32 %v67, 3
  %v69 = udiv i32 %v68, 3
  %v70 = udiv i32 %v69, 3
  %v71 = udiv i32 %v70, 3
  %v72 = udiv i32 %v71, 3
  %v73 = udiv i32 %v72, 3
  %v74 = udiv i32 %v73, 3
  %v75 = udiv i32 %v74, 3
  %v76 = udiv i32 %v75, 3
  %v77 = udiv i32 %v76, 3
  %v78 = udiv i32 %v77, 3
  %v79 = udiv i32 %v78, 3
  %v80 = udiv i32 %v79, 3
  %v81 = udiv i32 %v80, 3
  %v82 = udiv i32 %v81, 3
  %v83 = udiv i32 %v82, 3
  %v84 = udiv i32 %v83, 3
  %v85 = udiv i32 %v84, 3
  %v86 = udiv i32 %v85, 3
  %v87 = udiv i32 %v86, 3
  %v88 = udiv i32 %v87, 3
  %v89 = udiv i32 %v88, 3
  %v90 = udiv i32 %v89, 3
  %v91 = udiv i32 %v90, 3
  %v92 = udiv i32 %v91, 3
  %v93 = udiv i32 %v92, 3
  %v94 = udiv i32 %v93, 3
  %v95 = udiv i32 %v94, 3
  %v96 = udiv i32 %v95, 3
  %v97 = udiv i32 %v96, 3
  %v98 = udiv i32 %v97, 3
  %v99 = udiv i32 %v98, 3
  %v100 = udiv i32 %v99, 3
  %v101 = udiv i32 %v100, 3
  %v102 = udiv i32 %v101, 3
  %v103 = udiv i32 %v102, 3
  %v104 = udiv i32 %v103, 3
  %v105 = udiv i32 %v104, 3
  %v106 = udiv i32 %v105, 3
  %v107 = udiv i32 %v106, 3
  %v108 = udiv i32 %v107, 3
  %v109 = udiv i32 %v108, 3
  %v110 = udiv i32 %v109, 3
  %v111 = udiv i32 %v110, 3
  %v112 = udiv i32 %v111, 3
  %v113 = udiv i32 %v112, 3
  %v114 = udiv i32 %v113, 3
  %v115 = udiv i32 %v114, 3
  %v116 = udiv i32 %v115, 3
  %v117 = udiv i32 %v116, 3
  %v118 = udiv i32 %v117, 3
  %v119 = udiv i32 %v118, 3
  %v120 = udiv i32 %v119, 3
  %v121 = udiv i32 %v120, 3
  %v122 = udiv i32 %v121, 3
  %v123 = udiv i32 %v122, 3
  %v124 = udiv i32 %v123, 3
  %v125 = udiv i32 %v124, 3
  ret i32 %v125
}

define internal i32 @f2(i1 %x) {
entry:
  br i1 %x, label %b1, label %b2

b1:
  %v1 = call i32 @f1(i32 0)
  ret i32 %v1

b2:
  ret i32 1
}

define i32 @f(i1 %x) {
entry:
  %v1 = call i32 @f2(i1 %x)
  ret i32 %v1
}
